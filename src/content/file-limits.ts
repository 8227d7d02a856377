/** Each is many times what the largest shipped file needs. */
export const FILE_LIMITS = { characters: 2_000_000, depth: 32, aliases: 100 } as const;
