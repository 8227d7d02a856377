import type { Activity } from './schema/activity.ts';
import type { Court } from './schema/court.ts';
import type { Fact, Source, Topic } from './schema/fact.ts';
import type { GateRules } from './schema/gate.ts';
import type { Intent } from './schema/intent.ts';
import type { Lexicon } from './schema/lexicon.ts';
import type { Script } from './schema/line.ts';
import type { Name } from './schema/names.ts';
import type { Persona, VisitPlan } from './schema/persona.ts';
import type { Offer, Rule } from './schema/rule.ts';

/** All that is particular to one character, checked and whole. It is plain JSON. */
export interface Pack {
  /** The name of her folder. */
  id: string;
  /** A hash of what the files mean, whatever their spelling. */
  version: string;
  persona: Persona;
  visit: VisitPlan;
  topics: Topic[];
  /** Only those that she may speak: an unverified or withdrawn fact never enters a pack. */
  facts: Fact[];
  sources: Record<string, Source>;
  names: Name[];
  intents: Intent[];
  lexicon: Lexicon;
  gate: GateRules;
  rules: Rule[];
  offers: Offer[];
  court: Court;
  /** In the visit's order. */
  activities: Activity[];
  /** Every line by id. An activity's lines are here too, under ids such as `tea/praise/served`. */
  lines: Record<string, Script>;
}
