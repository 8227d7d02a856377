import { hostname, networkInterfaces } from 'node:os';

/** What a headset on the venue's network might call this machine, the likeliest to work first. */
export function networkNames(): string[] {
  const addresses = Object.values(networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
  return [...new Set([...addresses, hostname(), 'localhost', '127.0.0.1'])];
}
