import { relative, sep } from 'node:path';
import { watch } from 'chokidar';
import { CONTENT_FOLDERS } from './own-copy.ts';

/** An editor saves in several steps, and git changes many files at once. */
const QUIET_MS = 300;

/** Calls back once the content's folders have changed and fallen quiet. Returns the call that stops it. */
export function watchFolder(
  contentDir: string,
  onChange: () => void,
  onError: (error: Error) => void,
): () => Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const soon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(onChange, QUIET_MS);
  };
  // The folder above them is watched, so that they may be removed and put back.
  const isContent = (path: string): boolean =>
    ['', ...CONTENT_FOLDERS].includes(relative(contentDir, path).split(sep)[0] ?? '');
  const watcher = watch(contentDir, { ignoreInitial: true, ignored: (path) => !isContent(path) })
    .on('all', soon)
    // Something may have changed before the watch began.
    .on('ready', soon)
    .on('error', (error) => onError(error as Error));
  return async () => {
    await watcher.close();
    clearTimeout(timer);
  };
}
