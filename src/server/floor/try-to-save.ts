import type { Services } from '../services.ts';

/** The floor runs from memory, and is saved only to outlast a restart. A full disk must not stop it. */
export function tryToSave({ venue }: Services, what: string, save: () => void): void {
  try {
    save();
  } catch (error) {
    venue.report(`${what} could not be saved: ${(error as Error).message}`);
  }
}
