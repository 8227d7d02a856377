/** The lines that the planner itself calls for, each with the placeholders it may use besides `{name}`. */
export const SITUATIONS = {
  welcome: [],
  'ask-name': [],
  background: [],
  /** Leads into a fact that she tells unasked. */
  'bring-up': ['subject'],
  /** Follows something she told unasked, and hands the turn over. */
  invite: [],
  /** Breaks a silence. */
  idle: [],
  /** Breaks a silence, or adds to the closing, with something that the visitor spoke of. */
  'recall-subject': ['subject'],
  /** Returns to an offer after a question. */
  'offer-again': ['activity'],
  /** Begins an activity whose offer got no answer. */
  'go-ahead': [],
  declined: [],
  /** Returns to an activity after a question. */
  'carry-on': [],
  'retry-offer': [],
  retry: [],
  'time-is-short': [],
  closing: [],
  farewell: [],
  /** Covers a long wait. */
  filler: [],
  'reply-ask-unknown': [],
  'reply-ask-if-ai': [],
  'reply-yes': [],
  'reply-no': [],
  'reply-slower': [],
  'reply-faster': [],
  'reply-change-language': [],
  'reply-help': [],
  'reply-greet': [],
  'reply-thank': [],
  'reply-farewell': [],
  'reply-tell-name': [],
  'reply-tell-story': [],
  'reply-choose-activity': ['activity'],
  /** For an activity that is done, left out of this visit, or too long for the time left. */
  'reply-not-now': ['activity'],
  'reply-skip': [],
  'reply-rude': [],
  'reply-distress': [],
  'reply-chat': [],
  'reply-unclear': [],
  'reply-too-long': [],
  /** Answers "what have we talked about?" and "what did I do?" when there is nothing yet. */
  'reply-nothing-to-recall': [],
} as const satisfies Record<string, readonly string[]>;
export type Situation = keyof typeof SITUATIONS;

/** Lines that she uses if the persona has them. */
export const OPTIONAL_SITUATIONS = {
  /** These three take the place of `welcome` and `background` for a visitor who has been before. */
  'welcome-back': [],
  'ask-how-since': [],
  'background-again': [],
  /** What she still remembers of an earlier visit, and her words when it has all faded. */
  'recall-earlier-subject': ['subject'],
  'recall-earlier-deed': ['activity'],
  'recall-faded': [],
  'recall-gift': ['subject'],
} as const satisfies Record<string, readonly string[]>;
export type OptionalSituation = keyof typeof OPTIONAL_SITUATIONS;

/** Any line in lines/ may use these. A variant is passed over while one of its own would be empty. */
export const COURT_PLACEHOLDERS = ['title', 'thing', 'tokens', 'stock', 'held', 'seals'] as const;
