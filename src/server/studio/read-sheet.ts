import { holdingsOf } from '../../models/content-folder.ts';
import { importFacts, type SheetImport } from '../../models/sheets/import-facts.ts';
import type { Texts } from '../content/texts.ts';

export async function readSheet(
  texts: Texts,
  persona: string,
  contentDir: string,
  sheet: { name: string; bytes: Uint8Array },
): Promise<SheetImport> {
  return importFacts(texts, persona, sheet.bytes, sheet.name, await holdingsOf(contentDir));
}
