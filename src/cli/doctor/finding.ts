export interface Finding {
  check: string;
  /** With `limited` the exhibit runs, and could be better. */
  result: 'ok' | 'limited' | 'failed';
  detail: string;
  remedy?: string;
}
