/** A model would not word this brief. That may be about the one question, and no sign that it is unwell. */
export class Declined extends Error {}
