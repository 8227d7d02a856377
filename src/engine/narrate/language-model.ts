export interface PromptMessage {
  role: 'user' | 'assistant';
  content: string;
}

export interface Prompt {
  /** The same bytes on every turn of every visit with this pack, so that it can be cached. */
  fixed: string;
  /** Starts and ends on a user turn, and none is empty. */
  messages: PromptMessage[];
  maxTokens: number;
}

/** Yields a reply in pieces of any size. It must throw unless the model finished of its own accord. */
export type LanguageModel = (prompt: Prompt, signal: AbortSignal) => AsyncIterable<string>;
