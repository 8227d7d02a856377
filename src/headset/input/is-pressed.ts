import type { Pointer } from './pointer.ts';

export function isPressed(pointer: Pointer): boolean {
  return pointer.pressed;
}
