import type { ReactNode } from 'react';
import { AlertBar } from './alert-bar.tsx';
import { useFloor } from './use-floor.ts';

/** An attendant who is printing a slip or reading a complaint must still hear a visitor call. */
export function AlertsElsewhere(): ReactNode {
  const floor = useFloor();
  return floor && <AlertBar floor={floor} />;
}
