import { createContext, use, useEffect, useMemo, useState } from 'react';
import useSWR, { mutate } from 'swr';
import { type DraftFiles, type Findings, STUDIO_PATH, type StudioStatus } from '../../protocol/studio.ts';
import { send, useApi } from '../shell/api.ts';
import { type Item, itemsOf } from './items.ts';
import { type UnsavedFiles, useUnsaved } from './unsaved.ts';

const STATUS_PATH = `${STUDIO_PATH}/status`;
const FILES_PATH = `${STUDIO_PATH}/files`;
/** How soon another curator's save, or an edit on disk, shows. */
const POLL_MS = 4000;
const CHECK_AFTER_MS = 300;
const NO_FINDINGS: Findings = { problems: [], warnings: [] };

/** The draft, with what has been typed laid over it. */
export interface Draft {
  status: StudioStatus;
  saved: Partial<Record<string, string>>;
  texts: ReadonlyMap<string, string>;
  items: Item[];
  findings: Findings;
}

export const DraftContext = createContext<Draft | null>(null);

export function useDraft(): Draft {
  return use(DraftContext) as Draft;
}

export async function refreshDraft(): Promise<void> {
  await Promise.all([mutate(STATUS_PATH), mutate(FILES_PATH)]);
}

export function useLoadedDraft(): { draft: Draft | undefined; error: Error | undefined } {
  const { data: status, error } = useApi<StudioStatus>(STATUS_PATH, { refreshInterval: POLL_MS });
  const { data: files, error: filesError } = useApi<DraftFiles>(FILES_PATH, { revalidateOnFocus: false });
  useEffect(() => {
    if (status && files && status.revision !== files.revision) void mutate(FILES_PATH);
  }, [status, files]);

  const typed = useUnsaved();
  const typedTexts = useMemo(() => JSON.stringify(textsOf(typed)), [typed]);
  const findings = useFindings(files?.revision, typedTexts);
  const content = useMemo(() => {
    const texts = new Map(Object.entries(files?.texts ?? {}));
    for (const { path, text } of JSON.parse(typedTexts) as TypedText[]) {
      if (text === null) texts.delete(path);
      else texts.set(path, text);
    }
    return { texts, items: [...texts.keys()].sort().flatMap((path) => itemsOf(path, texts.get(path) ?? '')) };
  }, [files, typedTexts]);
  const draft = useMemo(
    () => status && files && { status, saved: files.texts, findings, ...content },
    [status, files, findings, content],
  );
  return { draft, error: error ?? filesError };
}

interface TypedText {
  path: string;
  text: string | null;
}

function textsOf(typed: UnsavedFiles): TypedText[] {
  return [...typed].map(([path, { text }]) => ({ path, text }));
}

/** What the server finds wrong, asked once typing rests, and never twice at once. */
function useFindings(revision: string | undefined, typedTexts: string): Findings {
  const [asked, setAsked] = useState(typedTexts);
  const { data, isValidating } = useSWR(
    revision ? ['findings', revision, asked] : null,
    () => send<Findings>('POST', `${STUDIO_PATH}/check`, { files: JSON.parse(asked) }),
    { keepPreviousData: true },
  );
  useEffect(() => {
    const timer = isValidating ? undefined : setTimeout(() => setAsked(typedTexts), CHECK_AFTER_MS);
    return () => clearTimeout(timer);
  }, [typedTexts, isValidating]);
  return data ?? NO_FINDINGS;
}
