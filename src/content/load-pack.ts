import { activityLines } from './activity-lines.ts';
import { checkFiles } from './checks/check-files.ts';
import { checkHoldings, type Holdings } from './checks/check-holdings.ts';
import { fingerprint } from './fingerprint.ts';
import type { Pack } from './pack.ts';
import { InputError, type Problem } from './problem.ts';
import { type Parsed, type ParsedFiles, readFiles } from './read-files.ts';
import { NO_COURT } from './schema/court.ts';
import type { Fact } from './schema/fact.ts';

/**
 * Turns YAML files, keyed by paths such as `personas/ID/visit.yaml`, into one pack. Throws an `InputError`
 * with every fault if there is any, so nothing runs half-loaded. `persona` is needed only among several.
 */
export function loadPack(texts: ReadonlyMap<string, string>, persona?: string, holdings?: Holdings): Pack {
  const id = choosePersona([...texts.keys()], persona);
  const folder = `personas/${id}/`;
  const problems: Problem[] = [];
  const files = readFiles(texts, folder, problems);
  checkFiles(files, folder, problems);
  if (holdings) checkHoldings(files, folder, holdings);
  if (problems.length > 0) throw new InputError(problems);
  const meaning = assemble(files);
  return { id, version: fingerprint(meaning), ...meaning };
}

export function choosePersona(paths: string[], wanted: string | undefined): string {
  const ids = [...new Set(paths.flatMap((path) => /^personas\/([^/]+)\//.exec(path)?.[1] ?? []))];
  const id = wanted ?? (ids.length === 1 ? ids[0] : undefined);
  if (id !== undefined && ids.includes(id)) return id;
  const cause =
    ids.length === 0
      ? 'there is no persona folder here'
      : `choose one with --persona: ${ids.sort().join(', ')}`;
  throw new InputError([{ path: 'personas', line: 1, cause }]);
}

export function assemble(files: ParsedFiles): Omit<Pack, 'id' | 'version'> {
  const visit = only(files.visit);
  const activities = visit.activities.flatMap(
    (id) => files['activities/'].find(({ data }) => data.id === id)?.data ?? [],
  );
  const facts = spokenFacts(files);
  const ruleFiles = [...files.rules, ...files['rules/']];
  const spoken = new Set(facts.map((fact) => fact.id));
  const isSpoken = (id: string): boolean => spoken.has(id);
  return {
    persona: only(files.persona),
    // Withdrawing a fact must never wait for the edits that would tidy up after it.
    visit: {
      ...visit,
      starters: visit.starters.filter(isSpoken),
      missions: visit.missions
        .map((mission) => ({ ...mission, facts: mission.facts.filter(isSpoken) }))
        .filter((mission) => mission.facts.length > 0),
    },
    topics: files['facts/']
      .map(({ data }) => data.topic)
      .filter((topic) => facts.some((fact) => fact.topic === topic.id)),
    facts,
    sources: only(files.sources).sources,
    names: only(files.names).names,
    intents: files['intents/'].flatMap(({ data }) => data.intents),
    lexicon: only(files.lexicon),
    gate: only(files.gate),
    rules: ruleFiles.flatMap(({ data }) => data.rules),
    offers: ruleFiles.flatMap(({ data }) => data.offers),
    court: files.court.length > 0 ? only(files.court) : NO_COURT,
    activities,
    lines: Object.fromEntries([
      ...files['lines/'].flatMap(({ data }) => Object.entries(data.lines)),
      ...activities.flatMap(activityLines).map(({ id, script }) => [id, script]),
    ]),
  };
}

/** A pack is served to every browser, so curators' notes and names, and unverified or withdrawn facts, stay out of it. */
function spokenFacts(files: ParsedFiles): Fact[] {
  const facts = files['facts/']
    .flatMap(({ data }) =>
      data.facts.map(({ note: _note, approved: _approved, ...fact }) => ({ ...fact, topic: data.topic.id })),
    )
    .filter((fact) => fact.standing !== 'unverified' && !fact.withdrawn);
  const ids = new Set(facts.map((fact) => fact.id));
  return facts.map((fact) => ({ ...fact, related: fact.related.filter((id) => ids.has(id)) }));
}

function only<Data extends { format: string }>([parsed]: Parsed<Data>[]): Omit<Data, 'format'> {
  if (!parsed) throw new Error('A missing file went unreported.');
  const { format: _format, ...data } = parsed.data;
  return data;
}
