import type { Pack } from '../../content/pack.ts';
import type { Audience } from '../../content/schema/vocabulary.ts';
import { wordingFor } from '../../content/wording.ts';
import type { KeepsakePage, KeptVisit, LearntTopic, Memoir } from '../../protocol/keepsake-page.ts';
import { spellCode } from '../../protocol/keepsake-ticket.ts';
import type { Desk } from './desk.ts';
import type { Keepsake, StoredLeaf } from './keepsakes.ts';
import { refuseVisitor } from './refuse-visitor.ts';

/** Facts and seals are read from today's content, so a withdrawn fact leaves every keepsake at once. */
export function pageOf(desk: Desk, keepsake: Keepsake): KeepsakePage {
  const { keepsakes, content, settings } = desk;
  const pack = content.current;
  const leaves = keepsakes.leavesOf(keepsake);
  const [latest = refuseVisitor('unknown'), ...earlier] = leaves;
  const earned = new Set(leaves.toReversed().flatMap(({ leaf }) => leaf.seals));
  const taught = new Set(leaves.flatMap(({ leaf }) => leaf.acquaintance.taught));
  for (const id of content.withdrawn) taught.delete(id);
  const { name, setting, label } = pack.persona;
  return {
    code: spellCode(keepsake.code),
    timeZone: settings.now.timeZone,
    host: { name, setting, label },
    name: leaves.find(({ leaf }) => leaf.own?.name)?.leaf.own?.name ?? null,
    title: pack.court.seals.findLast(({ id, title }) => title && earned.has(id))?.title ?? null,
    visits: [visitOf(desk, latest), ...earlier.map((each) => visitOf(desk, each))],
    seals: [...earned].flatMap((id) => pack.court.seals.find((seal) => seal.id === id) ?? []),
    sealsInAll: pack.court.seals.length,
    topics: topicsOf(pack, taught, new Set(content.approved), latest.audience),
    memoir: hasMemoir(leaves) ? memoirOf(desk, keepsake) : null,
  };
}

export function hasMemoir(leaves: StoredLeaf[]): boolean {
  return leaves.some(({ audience, mayKeep }) => audience === 'adult' && mayKeep);
}

function visitOf({ keepsakes }: Desk, { leaf, beganAtMs }: StoredLeaf): KeptVisit {
  const { language, letter, brushwork } = leaf;
  const parts = letter.parts.flatMap(({ text }) => text ?? []);
  return {
    atMs: beganAtMs,
    expiresAtMs: keepsakes.expiryMsOf(beganAtMs),
    language,
    letter: { ...letter, parts, isPartial: parts.length < letter.parts.length },
    brushwork,
    parting: leaf.own?.parting ?? leaf.parting,
  };
}

function topicsOf(pack: Pack, taught: Set<string>, approved: Set<string>, audience: Audience): LearntTopic[] {
  const heard = pack.facts.filter(({ id }) => taught.has(id));
  const topics = pack.topics.map(({ id, title }): LearntTopic => {
    const facts = heard.filter(({ topic }) => topic === id);
    const sourceIds = new Set(facts.flatMap((fact) => (approved.has(fact.id) ? fact.sources : [])));
    return {
      id,
      title,
      facts: facts.map(({ id, answer, standing, contested }) => ({
        id,
        answer: Object.fromEntries(
          pack.persona.languages.map((language) => [language, wordingFor(answer, audience, language)]),
        ),
        standing: contested ? 'contested' : standing === 'imagined' ? 'imagined' : 'attested',
      })),
      sources: [...sourceIds]
        .flatMap((source) => pack.sources[source] ?? [])
        .map(({ title, url }) => ({ title, url: url && /^https?:\/\//i.test(url) ? url : undefined })),
    };
  });
  // Where she said most comes first.
  return topics.filter(({ facts }) => facts.length > 0).sort((a, b) => b.facts.length - a.facts.length);
}

function memoirOf({ stories, chapters, scribe }: Desk, { id }: Keepsake): Memoir {
  const told = stories.of(id);
  return {
    stories: told.map(({ id, text, language, chapterId }) => ({ id, text, language, chapterId })),
    progress: scribe.progressOf(id),
    hasModel: scribe.hasModel,
    chapters: chapters.of(id),
  };
}
