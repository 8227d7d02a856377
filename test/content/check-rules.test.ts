import { expect, it } from 'vitest';
import { loadPack } from '../../src/content/load-pack.ts';
import { PACKAGE_DIR, readContentFiles } from '../../src/models/content-folder.ts';

const shipped = await readContentFiles(PACKAGE_DIR);
const EXTRA = 'personas/hyegyong/rules/extra.yaml';

it('names each slip in a rule or an offer, with its line', () => {
  const text = `format: 1
rules:
  - id: slips
    when: { with: tokns, marked: no-such-mark, below: { tokn: 1 } }
    then:
      - offer: nothing
      - seal: dasik
      - add: { tie-king: -5 }
offers:
  - id: endless
    ask: idle
    choices:
      - { id: again, label: { ko: 다시, en: Again }, then: [offer: endless] }
`;
  const faults = [
    /:4: .*the switch "tokns"/,
    /:4: .*the mark "no-such-mark"/,
    /:4: .*the number "tokn"/,
    /:6: .*the offer "nothing"/,
    /:7: .*the seal "dasik"/,
    /:8: .*a tie of someone who really lived/,
    /:13: .*the last choice, which silence takes/,
  ];
  let lines: string[] = [];
  try {
    loadPack(new Map(shipped).set(EXTRA, text));
  } catch (error) {
    lines = error.message.split('\n');
  }
  expect(lines).toEqual(faults.map((fault) => expect.stringMatching(fault)));
});

it('loads with a fact withdrawn, and leaves it out of the pack, its starters and its missions', () => {
  const path = 'personas/hyegyong/facts/son.yaml';
  const pack = loadPack(
    new Map(shipped).set(path, shipped.get(path).replace('  - id: son\n', '$&    withdrawn: true\n')),
  );
  const { facts, visit } = pack;
  const named = [
    facts.map(({ id }) => id),
    facts.map(({ related }) => related),
    visit.starters,
    visit.missions.map((each) => each.facts),
  ];
  expect(named.flat(2)).toContain('memoirs');
  expect(named.flat(2)).not.toContain('son');
});
