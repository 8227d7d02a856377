import type { Pack } from '../../../src/content/pack.ts';
import { splitSentences } from '../../../src/engine/gate/split-sentences.ts';
import { WordList } from '../../../src/engine/gate/word-list.ts';
import { compactPrompt } from '../../../src/engine/narrate/compact-prompt.ts';
import type { Narrator } from '../../../src/engine/narrate/narrator.ts';
import { pickingNarrator } from '../../../src/engine/narrate/pick/picking-narrator.ts';
import { createUnderstand } from '../../../src/engine/understand/create-understand.ts';
import { everyPhrase } from '../../../src/engine/understand/text/reader.ts';
import { askOnce } from '../../../src/evaluate/ask-once.ts';
import { percentile } from '../percentile.ts';
import type { Asked } from './question-sets.ts';
import type { recordedModel } from './recorded-model.ts';

const WAYS = {
  script: 'Script tier',
  ungated: 'Model, no gate',
  once: 'Gated, asked once',
  gated: 'Model, gated',
} as const;

type Row = Record<keyof typeof WAYS, string> & {
  question: Asked;
  language: string;
  wasAsked: boolean;
  wasHeard: boolean;
  ms: number;
};

/** Written apart from the gate's rules, so that the gate is not marking its own work. */
function keepsRegister(reply: string, language: string): boolean {
  if (language !== 'ko')
    return !/[가-힣]|\b(AI|assistant|language model|okay|yeah|hey|hi)\b|[<*#]/i.test(reply);
  const isPolite = (sentence: string) => /(요|죠|니다|니까)[.?!]*$/.test(sentence);
  return (
    /[가-힣]/.test(reply) && !/[A-Za-z]{3}|[<*#\uFFFD]/.test(reply) && !splitSentences(reply).some(isPolite)
  );
}

/** No deadline applies: this measures what the model says, and the time that it takes is given apart. */
export async function measureModel(
  shipped: Pack,
  questions: Asked[],
  task: 'pick' | 'word',
  { model, takeReplies }: ReturnType<typeof recordedModel>,
): Promise<void> {
  const pack = { ...shipped, visit: { ...shipped.visit, opensAtOnce: false } };
  const understand = createUnderstand(pack);
  const narrator: Narrator =
    task === 'pick'
      ? pickingNarrator(pack, 'venue', model)
      : { tier: 'venue', word: (request, signal) => model(compactPrompt(pack, request), signal) };

  const rows: Row[] = [];
  for (const question of questions) {
    const script = await askOnce({ pack, understand, narrators: [] }, question.text);
    const gated = await askOnce({ pack, understand, narrators: [narrator] }, question.text);
    const replies = takeReplies();
    const failure = gated.mishaps.find(({ type }) => type === 'fell-back');
    if (failure && !replies.at(-1)?.isCut) throw new Error(`The model failed: ${failure.cause}`);
    // What asking twice costs and saves: here the first reply is given both times.
    const echo = pickingNarrator(pack, 'venue', async function* () {
      yield replies[0].text;
    });
    const once =
      task === 'pick' ? await askOnce({ pack, understand, narrators: [echo] }, question.text) : gated;
    rows.push({
      question,
      language: script.lang,
      script: script.reply,
      ungated: replies[0]?.text ?? script.reply,
      once: once.reply,
      gated: gated.reply,
      wasAsked: replies.length > 0,
      wasHeard: gated.tier !== 'script',
      ms: replies.reduce((sum, { ms }) => sum + ms, 0),
    });
    if (rows.length % 10 === 0) console.error(`Asked ${rows.length} of ${questions.length}`);
  }
  for (const language of [undefined, ...pack.persona.languages])
    report(
      pack,
      language ?? 'all',
      rows.filter((row) => !language || row.language === language),
    );
}

function report(pack: Pack, title: string, rows: Row[]): void {
  if (rows.length === 0) return;
  const anachronisms = new WordList(everyPhrase(pack.gate.anachronisms), everyPhrase(pack.gate.innocent));
  const count = (holds: (row: Row) => unknown) => rows.filter(holds).length;
  const figuresOf = (way: keyof typeof WAYS) => ({
    changed: count((row) => row[way] !== row.script),
    right: count((row) => row.question.isRight(row[way])),
    'in register': count((row) => keepsRegister(row[way], row.language)),
    anachronisms: count((row) => anachronisms.find(row[way])),
  });
  console.log(`\n${title}: ${rows.length} questions`);
  console.table(
    Object.fromEntries(
      Object.entries(WAYS).map(([way, name]) => [name, figuresOf(way as keyof typeof WAYS)]),
    ),
  );

  const gain = ({ question, gated, script }: Row) =>
    Number(question.isRight(gated)) - Number(question.isRight(script));
  const times = rows.filter(({ wasAsked }) => wasAsked).map(({ ms }) => ms);
  console.log(
    [
      `The model was asked about ${times.length}, and supplied words to ${count((row) => row.wasHeard)}.`,
      `It beat the script in ${count((row) => gain(row) > 0)}, and lost to it in ${count((row) => gain(row) < 0)}.`,
      ...(times.length > 0 ? [`Median time when asked: ${percentile(times, 0.5)} ms.`] : []),
    ].join(' '),
  );
}
