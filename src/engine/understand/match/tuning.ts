/** The weights and thresholds of matching, set on the development set that the benchmark reports. */
export const TUNING = {
  // The weight of a term, against 1 for a subject that a single target holds.
  lightWord: 0.18,
  vagueWord: 0.42,
  questionWord: 0.5,
  visitorWord: 0.55,
  unheld: 0.9,
  /** How much of its weight a term loses by being held by every target. */
  rarity: 0.8,

  // How far a term counts as held.
  broader: 0.75,
  typo: 0.8,
  background: 0.52,
  /** A term in n of a target's examples counts n / (n + this). */
  saturation: 0.4,

  // A score's parts.
  likenessShare: 0.42,
  meaningShare: 0.3,
  /** The cosine of unrelated texts, which counts as nothing. */
  unrelatedCosine: 0.38,
  /** The cosine that counts as a full match. */
  sameCosine: 0.85,
  meanCosineShare: 0.5,

  // Added to a score.
  /** For an example, word for word. It outweighs another target's cue. */
  quoted: 0.75,
  cue: 0.45,
  courtesyCue: 0.25,
  expected: 0.1,
  wish: 0.15,
  misfit: -0.2,
  addressed: 0.06,
  ownAffairs: -0.1,
  statement: -0.15,
  context: 0.03,
  pointedContext: 0.15,

  // The least score that is taken.
  fact: 0.42,
  /** For words that hold one she has never met, and are not plainly about her. */
  factDespiteStranger: 0.6,
  /** For the visitor's own affairs, where none of the fact's questions is about a visitor. */
  factDespiteVisitor: 0.7,
  /** For a question put to her, where the fact holds a smaller share of its subjects than `subjectsHeld`. */
  factDespiteOtherSubject: 0.5,
  subjectsHeld: 0.7,
  /** For a question that also holds the cue of a move that would steer the visit. */
  factOverCue: 0.6,
  factDespiteModern: 0.58,
  intent: 0.5,
  kind: 0.25,
  interruption: 0.75,
  followUp: 0.7,
  /** For the last clause alone, with its least lead over the whole. */
  clause: 0.65,
  clauseLead: 0.1,
  /** For distress and rudeness, where a mistake calls staff or gives offence. */
  uncuedAlarm: 0.88,
  /** For asking whether she is real, which much other talk resembles. */
  uncuedDoubt: 0.6,
  /** Above this, the words alone decide. */
  settled: 0.97,
  sure: 0.85,
  /** The least lead over the next target for `sure`. */
  sureLead: 0.15,
};
