import type { Pack } from '../../content/pack.ts';
import type { Narrator } from '../../engine/narrate/narrator.ts';
import { claudeModel } from './claude-model.ts';
import type { ClaudeSettings } from './claude-settings.ts';
import { claudeWording } from './rung.ts';

/** Claude alone, with no breaker: each brief is one request. */
export function claudeNarrator(pack: Pack, settings: ClaudeSettings): Narrator {
  return claudeWording(claudeModel(settings))(pack);
}
