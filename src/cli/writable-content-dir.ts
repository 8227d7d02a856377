import { isInstalledContent } from '../models/content-folder.ts';
import { type ContentOptions, contentDirOf, UsageError } from './options.ts';

export function writableContentDir(options: ContentOptions): string {
  const contentDir = contentDirOf(options);
  if (!isInstalledContent(contentDir)) return contentDir;
  throw new UsageError(
    `The content in ${contentDir} belongs to the installed package. Copy its personas/ and activities/ to a folder of your own, and run this there.`,
  );
}
