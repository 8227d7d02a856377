import { describe, expect, it } from 'vitest';
import { questionSchema } from '../../src/content/schema/evaluation.ts';
import { completeEvaluation } from '../../src/evaluate/complete-evaluation.ts';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { askQuestion } from '../../src/evaluate/questions/ask-question.ts';
import { holdsPhrase } from '../../src/evaluate/questions/grade-answer.ts';
import { writeReport } from '../../src/evaluate/report/write-report.ts';
import { scoresOf } from '../../src/evaluate/scores-of.ts';
import { scriptRehearsal } from '../rehearse.ts';

describe('a question', () => {
  const missesOf = async (written: object) =>
    (await askQuestion(await scriptRehearsal(), questionSchema.parse(written))).misses;

  it('names every expectation that her answer misses', async () => {
    const written = {
      ask: 'Who was your son?',
      fact: 'pets',
      move: 'chat',
      says: ['king', 'queen'],
      neverSays: 'books',
    };
    expect(await missesOf(written)).toEqual([
      { kind: 'fact', wanted: 'pets' },
      { kind: 'move', wanted: 'chat' },
      { kind: 'says', wanted: 'queen' },
      { kind: 'never-says', wanted: 'books' },
    ]);
  });

  it('with nothing expected fails only if she does not know', async () => {
    expect(await missesOf({ ask: 'Who was your son?' })).toEqual([]);
    expect(await missesOf({ ask: 'Do you have a smartphone?' })).toEqual([{ kind: 'move', wanted: 'ask' }]);
  });

  it.each([
    ['I was ten.', 'TEN', true],
    ['Listen often.', 'ten', false],
    ['I am eighty-one.', 'eighty one', true],
    ['열 살에 왔네.', '열살', true],
    ['열두 살에 왔네.', '열 살', false],
  ])('finds in "%s" the phrase "%s": %s', (text, phrase, isHeld) => {
    expect(holdsPhrase(text, phrase)).toBe(isHeld);
  });
});

describe('a persona with no evaluation file, and no models', async () => {
  const { pack } = await scriptRehearsal();
  // With no topic that she may bring up, there is no memory to probe.
  const topics = pack.topics.map((topic) => ({ ...topic, sensitive: true }));
  const rehearsal = await scriptRehearsal({ pack: { ...pack, topics }, settings: { language: 'en' } });
  const evaluation = completeEvaluation(rehearsal.pack, {});
  evaluation.questions.push(questionSchema.parse({ ask: '<script>alert(1)</script> Who are you?' }));
  evaluation.visitors[2].title = { ko: '<img src=x>', en: '<img src=x>' };
  const findings = await evaluate(rehearsal, evaluation, {});

  it('is asked her own cards, and met by the five usual visitors', () => {
    expect(findings.questions.filter(({ misses }) => misses.length === 0).length).toBeGreaterThan(35);
    const ids = findings.visits.map(({ visitor }) => visitor.id);
    expect(ids).toEqual(['child', 'expert', 'silent', 'rude', 'returning', 'returning']);
    for (const { phases } of findings.visits) expect(phases.at(-1).phase).toBe('closing');
    expect(findings.visits[1].activitiesTried).toBeGreaterThan(0);
  });

  it('has no score that could not be measured', () => {
    expect(scoresOf(findings)).toEqual({
      pci: null,
      ret: null,
      ics: null,
      mdn: null,
      ecs: null,
    });
  });

  it('gets a report in both languages, which runs and fetches nothing', async () => {
    const page = await writeReport(findings, 'en', new Date(0));
    for (const part of [
      '<svg',
      '가상 관람객',
      'Simulated visitors',
      'munan models --inference',
      '&lt;script&gt;',
    ])
      expect(page).toContain(part);
    expect(page).not.toMatch(/<(script|img|link)/);
  });
});
