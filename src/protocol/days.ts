export const DAY_MS = 24 * 60 * 60 * 1000;

/** Gives the day of a moment in a time zone, as 2027-03-01. Sweden writes its dates in that form. */
export function dayIn(timeZone: string): (atMs: number) => string {
  return new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short' }).format;
}

/** The day so many after another. */
export function dayAfter(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}
