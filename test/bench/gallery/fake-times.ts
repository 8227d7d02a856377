/** What each fake service takes to answer. They are taken off a turn's wait, to leave the server's share. */
export const FAKE_MS = { hearing: 150, wording: 600, voicing: 150 };
