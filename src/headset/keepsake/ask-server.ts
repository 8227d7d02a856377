import {
  HEADSET_KEEPSAKES_PATH,
  type KeepsakeAddress,
  type Recognition,
} from '../../protocol/keepsake-desk.ts';

/** A network that swallows requests must not keep a visitor waiting. */
const PATIENCE_MS = 5000;

export type CodeTrouble = 'unknown' | 'too-many-tries' | 'unreachable';

/** Null if the museum has named none, or the server is away. */
export async function askAddress(): Promise<string | null> {
  try {
    const response = await fetch(`${HEADSET_KEEPSAKES_PATH}/address`, {
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    return response.ok ? ((await response.json()) as KeepsakeAddress).origin : null;
  } catch {
    return null;
  }
}

export async function askWhoHas(code: string): Promise<Recognition | CodeTrouble> {
  try {
    const response = await fetch(`${HEADSET_KEEPSAKES_PATH}/returning`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ code }),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.ok) return await response.json();
    if (response.status === 429) return 'too-many-tries';
    return response.status === 404 ? 'unknown' : 'unreachable';
  } catch {
    return 'unreachable';
  }
}
