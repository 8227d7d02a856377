import { join } from 'node:path';
import { readContentFiles } from '../../models/content-folder.ts';
import { writeEditorSchemas } from '../../models/editor-schemas.ts';
import type { ContentOptions } from '../options.ts';
import { printJson } from '../print-notice.ts';
import { writableContentDir } from '../writable-content-dir.ts';

export async function schemas(options: ContentOptions): Promise<void> {
  const contentDir = writableContentDir(options);
  // A mistyped folder is refused here, and not made.
  await readContentFiles(contentDir);
  const files = await writeEditorSchemas(contentDir);
  if (options.json) printJson({ ok: true, files });
  else
    console.log(
      `Wrote ${join(contentDir, '.vscode')}. Open its folder in VS Code, with Red Hat's YAML extension.`,
    );
}
