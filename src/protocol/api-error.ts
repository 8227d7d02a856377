/** The body of every refusal under /api/. */
export interface ApiErrorBody {
  /** In English, for programs and logs. */
  error: string;
  /** A page finds its own words for the refusal by this. */
  code?: string;
}
