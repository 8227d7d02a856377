import { type Command, Option } from 'commander';
import { COURT_PRESETS, type CourtPreset } from '../content/schema/vocabulary.ts';
import type { Rehearsal } from '../evaluate/rehearsal.ts';
import { wholeNumber } from './options.ts';

export interface CourtOptions {
  court?: CourtPreset;
  month?: number;
  memoir?: boolean;
}

export function withCourtOptions(command: Command): Command {
  const preset = new Option(
    '--court <preset>',
    "which parts of court life are on (default: the persona's choice)",
  );
  return command
    .addOption(preset.choices(COURT_PRESETS))
    .option('--month <n>', 'the month, for a persona whose seasons follow the calendar', wholeNumber(1, 12))
    .option('--memoir', 'let her invite the visitor to tell a memory');
}

export function withCourt(rehearsal: Rehearsal, { court, month, memoir }: CourtOptions): Rehearsal {
  return { ...rehearsal, settings: { ...rehearsal.settings, court, month, memoir } };
}
