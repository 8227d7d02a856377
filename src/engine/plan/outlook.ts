/** The machines hold no data. Each signal brings the answers that their guards need. */
export interface Outlook {
  named: boolean;
  /** Another activity is wanted and fits the time left. */
  activityNext: boolean;
  /** There is time for talk before the next activity, and a reason for it. */
  talkNext: boolean;
  /** A silence should be filled rather than ended. */
  fillsSilence: boolean;
  /** The visitor may go on asking. */
  allowsTalk: boolean;
  /** A question of hers that got no answer is worth asking again. */
  asksAgain: boolean;
  beatsLeft: boolean;
  hasChoice: boolean;
  /** The attempt has time left. */
  attemptOpen: boolean;
  hintsLeft: boolean;
  offersRetry: boolean;
  hasSnapshot: boolean;
}

export type SignalType =
  | 'BEGIN'
  /** The wait in this state has run out. A state that does not wait lapses once she has spoken. */
  | 'LAPSE'
  /** The visitor said something else, and she has answered. */
  | 'TURN'
  | 'YES'
  | 'NO'
  | 'SKIP'
  | 'CHOOSE_ACTIVITY'
  | 'CHOOSE_OPTION'
  | 'TASK'
  | 'FINISH'
  | 'REWIND'
  | 'CLOSE'
  | 'DISMISS';

export interface Signal {
  type: SignalType;
  outlook: Outlook;
}

export function when(answer: keyof Outlook): (args: { event: Signal }) => boolean {
  return ({ event }) => event.outlook[answer];
}
