import { type MirroredModel, mirroredModelsSchema, WEBLLM_INDEX_PATH } from '../../protocol/webllm-mirror.ts';

/** The server's models that this GPU can run, the best first. Rejects if there is no server. */
export async function offeredModels(hasF16: boolean): Promise<MirroredModel[]> {
  const models = mirroredModelsSchema.parse(await (await fetch(WEBLLM_INDEX_PATH)).json());
  return models.filter(({ needsF16 }) => hasF16 || !needsF16);
}
