import type { Pack } from '../../content/pack.ts';
import { Matcher } from '../../engine/understand/match/matcher.ts';
import { targetsOf } from '../../engine/understand/match/targets.ts';
import { embeddedText } from '../../engine/understand/meaning.ts';
import { normalise } from '../../engine/understand/text/normalise.ts';
import { readUtterance } from '../../engine/understand/text/utterance.ts';
import { buildVocabulary, type Vocabulary } from '../../engine/understand/text/vocabulary.ts';
import { MAX_UTTERANCE_CHARS } from '../../engine/understand/utterance-limit.ts';
import { modelFolder } from '../../models/downloads/has-model.ts';
import { EMBEDDER } from '../../models/embedder/embedder-manifest.ts';
import { quantise } from '../../models/embedder/packed-vectors.ts';
import type { ReviewGroup, ReviewKind, ReviewQueue } from '../../protocol/review.ts';
import { type Mind, openMind } from '../workshop/open-mind.ts';
import type { Parcel } from '../workshop/parcel.ts';
import { type Comparable, groupAlike } from './group-alike.ts';
import type { ReviewItem } from './review-items.ts';

const MOST_GROUPS = 60;
/** A few seconds' work. The rest wait for the next request. */
const MOST_EMBEDDED_AT_ONCE = 200;
const NEAR_FACTS = { most: 3, shareOfBest: 0.7 } as const;

type Same = [ReviewItem, ...ReviewItem[]];
type Wording = Comparable & { items: Same };

export interface Sorted extends Omit<ReviewQueue, 'waiting'> {
  /** Made just now, by item. */
  vectors: Map<number, Uint8Array>;
}

const indexes = new WeakMap<Pack, { vocabulary: Vocabulary; matcher: Matcher }>();

function indexOf(pack: Pack): { vocabulary: Vocabulary; matcher: Matcher } {
  const known = indexes.get(pack);
  if (known) return known;
  const targets = targetsOf(pack);
  const vocabulary = buildVocabulary(
    pack,
    targets.flatMap(({ examples }) => examples),
  );
  const index = { vocabulary, matcher: new Matcher(targets, vocabulary) };
  indexes.set(pack, index);
  return index;
}

/** Groups items by meaning and ranks the groups by count. It runs in the workshop. */
export async function sortItems(
  parcel: Parcel,
  modelsDir: string | null,
  kind: ReviewKind,
  items: ReviewItem[],
): Promise<Sorted> {
  const mind = await openMind(parcel, modelsDir);
  const { vocabulary } = indexOf(mind.pack);
  const sames = sameWordings(items);
  const unread = mind.meaning ? sames.filter((same) => !same.some(({ vector }) => vector)) : [];
  const vectors = await embed(unread.slice(0, MOST_EMBEDDED_AT_ONCE), modelsDir);

  const wordings = sames.map((same): Wording => {
    const stored = same.find(({ vector }) => vector)?.vector ?? vectors.get(same[0].id);
    const subjects = new Set(readUtterance(readable(same[0].text), vocabulary).subjects);
    return {
      items: same,
      shelf: shelfOf(same[0]),
      language: same[0].language,
      subjects,
      vector: stored && unitVector(stored),
    };
  });
  const all = groupAlike(wordings)
    .map(describe)
    .sort((a, b) => b.items.length - a.items.length || b.lastAtMs - a.lastAtMs);
  const groups = all.slice(0, MOST_GROUPS);
  if (kind === 'unanswered') for (const group of groups) Object.assign(group, await leadsFor(group, mind));
  return {
    groups,
    moreGroups: all.length - groups.length,
    facts: mind.pack.facts.map(({ id, asks }) => ({
      id,
      card: Object.fromEntries(Object.entries(asks).map(([language, [card = '']]) => [language, card])),
    })),
    isByMeaning: mind.meaning !== undefined,
    isUnfinished: unread.length > vectors.size,
    vectors,
  };
}

function readable(text: string): string {
  return normalise(text).slice(0, MAX_UTTERANCE_CHARS);
}

function shelfOf({ rule, outcome, fact }: ReviewItem): string {
  return [rule, outcome, fact].join();
}

/** Those that differ only in case, spacing or stops, with the most frequent first. */
function sameWordings(items: ReviewItem[]): Same[] {
  const byWords = new Map<string, Same>();
  for (const item of items) {
    const key = shelfOf(item) + embeddedText(item.text).replaceAll(' ', '');
    if (!byWords.get(key)?.push(item)) byWords.set(key, [item]);
  }
  return [...byWords.values()].sort((a, b) => b.length - a.length);
}

async function embed(sames: Same[], modelsDir: string | null): Promise<Map<number, Uint8Array>> {
  const vectors = new Map<number, Uint8Array>();
  if (sames.length === 0 || modelsDir === null) return vectors;
  const { loadEmbedder } = await import('../../models/embedder/load-embedder.ts');
  const model = await loadEmbedder(modelFolder(EMBEDDER, modelsDir));
  for (const [{ id, text }] of sames)
    vectors.set(id, new Uint8Array(quantise(await model(embeddedText(readable(text))))));
  return vectors;
}

function unitVector(stored: Uint8Array): Float32Array {
  const values = Float32Array.from(new Int8Array(stored));
  const length = Math.hypot(...values);
  return values.map((value) => value / length);
}

function describe(wordings: Wording[]): ReviewGroup {
  const items = wordings.flatMap((wording) => wording.items);
  const { rule = null, outcome, fact = null } = items[0] ?? {};
  return {
    items: items.map(({ id }) => id),
    wordings: wordings.map(({ items: same }) => ({
      text: same[0].text,
      language: same[0].language,
      count: same.length,
    })),
    lastAtMs: Math.max(...items.map(({ atMs }) => atMs)),
    rule,
    causes: [...new Set(items.flatMap(({ cause }) => cause ?? []))],
    about: [...new Set(items.flatMap(({ about }): string[] => JSON.parse(about)))],
    notes: items.flatMap(({ who, note }) => (who ? { who, note: note ?? '' } : [])),
    nearFacts: [],
    answeredBy: null,
    settled: outcome ? { outcome, fact } : null,
  };
}

async function leadsFor(
  { wordings: [first] }: ReviewGroup,
  { pack, meaning, understand }: Mind,
): Promise<Pick<ReviewGroup, 'nearFacts' | 'answeredBy'>> {
  const { vocabulary, matcher } = indexOf(pack);
  const text = readable(first?.text ?? '');
  const setting = {
    language: first?.language ?? '',
    expecting: { kind: 'anything' as const },
    recentFacts: [],
  };
  const { move } = await understand(text, setting);
  const near = matcher
    .match(readUtterance(text, vocabulary), await meaning?.compare(embeddedText(text)))
    .flatMap(({ target, score }) => (target.kind === 'fact' ? { id: target.fact.id, score } : []))
    .sort((a, b) => b.score - a.score);
  const nearFacts = near.flatMap(({ id, score }) =>
    score > NEAR_FACTS.shareOfBest * (near[0]?.score ?? 0) ? id : [],
  );
  return {
    nearFacts: nearFacts.slice(0, NEAR_FACTS.most),
    answeredBy: (move.kind === 'ask' && move.facts?.[0]) || null,
  };
}
