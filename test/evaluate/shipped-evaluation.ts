import { completeEvaluation } from '../../src/evaluate/complete-evaluation.ts';
import { ownEvaluation } from '../../src/evaluate/parse-evaluation.ts';
import { PACKAGE_DIR, readContentFiles } from '../../src/models/content-folder.ts';
import { shippedPack } from '../shipped-pack.ts';

export async function shippedEvaluation() {
  const pack = await shippedPack();
  return completeEvaluation(pack, ownEvaluation(pack, await readContentFiles(PACKAGE_DIR)));
}
