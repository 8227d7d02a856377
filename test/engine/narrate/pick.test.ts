import { describe, expect, it } from 'vitest';
import { findFact } from '../../../src/content/lookup.ts';
import type { Prompt } from '../../../src/engine/narrate/language-model.ts';
import { pickingNarrator } from '../../../src/engine/narrate/pick/picking-narrator.ts';
import type { Move } from '../../../src/engine/understand/move.ts';
import { askOnce } from '../../../src/evaluate/ask-once.ts';
import { ofType, scriptRehearsal, startVisit } from '../../rehearse.ts';
import { shippedPack } from '../../shipped-pack.ts';

const pack = await shippedPack();
const answerOf = (id: string) => findFact(pack, id)?.answer.adult.en ?? '';
const quoteOf = (id: string) => answerOf(id).split(' ').slice(0, 12).join(' ');
const QUESTION = 'Where was your boy born?';

/** It gives the replies in turn, and then the last again. */
function smallModel(...replies: string[]) {
  const prompts: Prompt[] = [];
  const narrator = pickingNarrator(pack, 'webllm', async function* (prompt) {
    yield replies[prompts.push(prompt) - 1] ?? replies.at(-1) ?? '';
  });
  return { prompts, narrators: [narrator] };
}

async function askInDoubt(
  narrators: ReturnType<typeof smallModel>['narrators'],
  rivals = ['son-birth', 'son-works'],
  retracted: string[] = [],
) {
  const { visit, notices, listening } = await startVisit({ narrators, settings: { language: 'en' } });
  await listening();
  visit.retract(retracted);
  const move: Move = { kind: 'ask', sentiment: 'curious', facts: ['son'], rivals };
  const from = notices.length;
  visit.make(move, QUESTION);
  await listening();
  const lines = ofType(notices.slice(from), 'line').filter(({ answers }) => answers);
  return { lines, reply: lines.map(({ line }) => line.text).join(' '), state: visit.state };
}

it("adds the curator's answer that the model quotes, as lines that have stored audio", async () => {
  const { lines, reply, state } = await askInDoubt(
    smallModel(`<think>\n\n</think>\n${quoteOf('son-birth')}`).narrators,
  );
  expect(reply).toBe(`${answerOf('son')} ${answerOf('son-birth')}`);
  expect(lines[0]).toMatchObject({ line: { tier: 'script' }, facts: ['son'] });
  expect(lines.at(-1)).toMatchObject({ line: { tier: 'webllm', personal: false }, facts: ['son-birth'] });
  expect([...state.told, ...state.taught]).not.toContain('son-birth');
});

it.each([
  ['quotes the answer that she is giving', [quoteOf('son')]],
  ['invents', ['King Jeongjo was born in a hospital in Seoul.']],
  ['bends a quotation', [`${quoteOf('son-birth').slice(0, 20)} on the moon, among strange green rabbits`]],
  ['echoes the question', [QUESTION]],
  ['says nothing', ['']],
  ['changes its mind when the order changes', [quoteOf('son-birth'), quoteOf('son-works')]],
])("leaves the script's reply as it is when the model %s", async (_, replies) => {
  expect((await askInDoubt(smallModel(...replies).narrators)).reply).toBe(answerOf('son'));
});

it.each([
  ['painful', 'husband-death', []],
  ['withdrawn', 'son-birth', ['son-birth']],
])('never offers the model a %s fact', async (_, rival, retracted) => {
  const { narrators, prompts } = smallModel(quoteOf(rival));
  expect((await askInDoubt(narrators, [rival], retracted)).reply).toBe(answerOf('son'));
  expect(prompts).toEqual([]);
});

it('asks no model when matching is sure, and asks about a close call with the same prefix in either language', async () => {
  const { narrators, prompts } = smallModel('');
  const rehearsal = await scriptRehearsal({ narrators });
  await askOnce(rehearsal, 'Who was your son?');
  expect(prompts).toEqual([]);
  for (const text of ['Did your son like tea and books', '아드님은 차와 책을 좋아하셨어요?'])
    await askOnce(rehearsal, text);
  const [english, korean] = prompts.map(({ fixed, messages }) => [fixed, messages.slice(0, -1)]);
  expect(prompts).toHaveLength(2);
  expect(korean).toEqual(english);
});

describe('a letter', () => {
  async function remarksOn(message: string, ...replies: string[]) {
    const { narrators, prompts } = smallModel(...replies);
    const { visit, notices, reachAttempt, until, listening } = await startVisit({
      narrators,
      settings: { language: 'en' },
    });
    await reachAttempt('letter');
    const { tasks } = pack.activities.find(({ kind }) => kind === 'letter') ?? expect.unreachable();
    while (tasks.find(({ id }) => id === visit.view.lesson?.task)?.role !== 'message') {
      visit.make({ kind: 'dictate', sentiment: 'neutral' }, 'Good morning.');
      await listening();
    }
    await visit.hear(message);
    await until(() => visit.view.lesson?.step !== 'attempt' && !visit.state.speaking);
    const remarks = ofType(notices, 'line').filter(({ line }) => line.tier === 'webllm');
    return { remark: remarks.map(({ line }) => line.text).join(' '), prompts };
  }

  it("gets the curator's remark for the feeling that the model names, but is never taken for mourning", async () => {
    const { remark, prompts } = await remarksOn('I should never have shouted.', 'Apology.');
    expect(remark).toContain('sorry');
    expect(prompts[0]?.messages[0]?.content).toContain('never have shouted');
    expect(JSON.stringify(prompts)).not.toContain('grief');
  });

  it('gets none when the model names two feelings', async () => {
    expect((await remarksOn('I should never have shouted.', 'apology, love')).remark).toBe('');
  });

  it('needs no model when its own words show the feeling', async () => {
    expect((await remarksOn('Thank you for everything.', 'apology')).prompts).toEqual([]);
  });
});
