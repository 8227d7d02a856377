/** A visit's page holds its lock while it lasts, which is how the browser's other tabs know of it. */
const PREFIX = 'munan-visit-';

/** A page that is not secure has no locks, and must do without. */
export async function withVisitLock(visitId: string, work: () => Promise<unknown>): Promise<void> {
  await (navigator.locks ? navigator.locks.request(PREFIX + visitId, work) : work());
}

export async function isAnyVisitUnderWay(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.some(({ name }) => name?.startsWith(PREFIX));
}
