const EVERY_MS = 60_000;

/** For a fault that every headset meets at once and again. Staff read of it once a minute at most. */
export function nowAndThen(report: (line: string) => void): (line: string) => void {
  let reportsFromMs = 0;
  return (line) => {
    if (Date.now() < reportsFromMs) return;
    reportsFromMs = Date.now() + EVERY_MS;
    report(line);
  };
}
