/** The reason given when a call is hung up at its deadline, as against a visitor's interrupting. */
export class Late extends Error {}
