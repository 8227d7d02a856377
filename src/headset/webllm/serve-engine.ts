import type { MLCEngine } from '@mlc-ai/web-llm';
import type { Prompt } from '../../engine/narrate/language-model.ts';
import { WEBLLM_LIBRARY, WEBLLM_PATH } from '../../protocol/webllm-mirror.ts';
import type { FromWorker, ToWorker } from './worker-messages.ts';

export type Engine = Pick<
  MLCEngine,
  | 'setAppConfig'
  | 'setInitProgressCallback'
  | 'getGPUVendor'
  | 'reload'
  | 'chatCompletion'
  | 'interruptGenerate'
>;

/** Far more than the prompt needs. The GPU memory that a model takes grows with it. */
const WINDOW_TOKENS = 2048;
/** WebLLM has no error class for these. On localhost it even tries to compile a 404 page. */
const DOWNLOAD_ERROR = /fetch|network|cache|quota|request failed|magic word/i;

/** The worker's side of `WebLlm`. */
export function serveEngine(
  engine: Engine,
  origin: string,
  post: (message: FromWorker) => void,
): (message: ToWorker) => Promise<void> {
  async function load(model: string): Promise<void> {
    const folder = `${origin}${WEBLLM_PATH}/${model}/resolve/main/`;
    const overrides = { context_window_size: WINDOW_TOKENS };
    engine.setAppConfig({
      model_list: [{ model_id: model, model: folder, model_lib: folder + WEBLLM_LIBRARY, overrides }],
    });
    engine.setInitProgressCallback(({ progress }) => post({ type: 'progress', share: progress }));
    // This opens the GPU as a load does, and so fails before the download does rather than after.
    await engine.getGPUVendor();
    await engine.reload(model);
    post({ type: 'loaded' });
  }

  /** Never streamed: a stream that is given up keeps WebLLM's lock, and the next question would wait for ever. */
  async function ask(call: number, { fixed, messages, maxTokens }: Prompt): Promise<void> {
    const { choices } = await engine.chatCompletion({
      messages: [{ role: 'system', content: fixed }, ...messages],
      max_tokens: maxTokens,
      temperature: 0,
      extra_body: { enable_thinking: false },
    });
    post({ type: 'reply', call, text: choices[0]?.message.content ?? '' });
  }

  return async (message) => {
    try {
      if (message.type === 'load') await load(message.model);
      else if (message.type === 'ask') await ask(message.call, message.prompt);
      else await engine.interruptGenerate();
    } catch (error) {
      const cause = String(error);
      const isDownload = message.type === 'load' && DOWNLOAD_ERROR.test(cause);
      post({ type: 'fault', fault: isDownload ? 'download' : 'failed', cause });
    }
  };
}
