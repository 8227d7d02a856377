import type { Part } from '../../plan/brief.ts';
import type { Prompt } from '../language-model.ts';

/** Undefined stands for leaving the reply as it is. */
export type Option = Part | undefined;

/** One way of putting a choice to a small model, and of reading what it says. */
export interface Ballot {
  prompt(options: Option[]): Prompt;
  /** Undefined unless the reply points to one option and to no other. */
  read(reply: string): Option;
}
