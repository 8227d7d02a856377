import { expect, test } from 'vitest';
import { AttendedVisit } from '../../../src/headset/staff/attended-visit.ts';
import { TROUBLE_LIMITS, TroubleWatch } from '../../../src/headset/staff/trouble-watch.ts';
import { startVisit } from '../../rehearse.ts';

async function attend() {
  const running = await startVisit({ language: 'en' });
  const { pack, visit } = running;
  const attended = new AttendedVisit('id', pack, visit, {
    nowMs: () => visit.state.nowMs,
    after: () => () => {},
  });
  const shown: string[] = [];
  visit.onNotice((notice) => {
    attended.notice(notice);
    shown.push(attended.status.caption?.text ?? '');
  });
  const alerts: string[] = [];
  const watch = new TroubleWatch(pack, visit, (alert) => alerts.push(alert));
  return { ...running, attended, shown, alerts, watch };
}

test('staff see her own lines, but no word of the visitor’s, nor her answers, until that is allowed', async () => {
  const { attended, shown, exchange, notices, until, visit, reachAttempt } = await attend();
  await exchange('Hello');
  await exchange('My name is Rosalind');
  await exchange('Who was your son?');
  await reachAttempt('letter');
  await exchange('Dear grandmother, I miss your plum jam');
  attended.end();
  await until(() => visit.view.ended);

  const lines = notices.filter((notice) => notice.type === 'line');
  expect(lines.some(({ line }) => line.text.includes('Rosalind'))).toBe(true);
  expect(new Set(shown).size).toBeGreaterThan(4);
  expect(shown.join()).not.toMatch(/Rosalind|plum jam|Who was your son/);
  const answers = lines.filter(({ answers }) => answers).map(({ line }) => line.text);
  expect(answers.length).toBeGreaterThan(1);
  expect(shown.filter((text) => answers.includes(text))).toEqual([]);
});

test('what was shown by the visitor’s leave is gone as soon as they take it back', async () => {
  const { attended, shown, exchange, listening, visit } = await attend();
  attended.sharing = 'allowed';
  const reply = await exchange('Who was your son?');
  expect(shown).toContain('Who was your son?');
  expect(shown.some((text) => text !== '' && reply.startsWith(text))).toBe(true);
  await listening();
  await visit.hear('How old are you?');
  attended.sharing = 'declined';
  expect(attended.status.caption).toBeNull();
});

test('staff can skip, rewind and end a visit, and free one that waits for them', async () => {
  const { attended, visit, until, reachAttempt, exchange } = await attend();
  expect(attended.status.canRewind).toBe(false);
  await reachAttempt('tea');
  attended.skip();
  await until(() => visit.view.lesson?.step !== 'attempt');
  attended.rewind();
  await until(() => visit.view.lesson?.step === 'attempt');

  await exchange('I want to die');
  expect(attended.status.isHeld).toBe(true);
  attended.release();
  await visit.settled();
  expect(attended.status).toMatchObject({ isHeld: false, phase: 'engagement' });

  expect(attended.status.leftS).toBeGreaterThan(300);
  attended.end();
  await until(() => visit.view.phase === 'closing');
  expect(attended.status.leftS).toBeLessThan(60);
});

test('a visitor who does nothing has gone quiet, once, until they stir again', async () => {
  const { watch, alerts, listening } = await attend();
  await listening();
  watch.update(TROUBLE_LIMITS.quietS - 1, false);
  expect(alerts).toEqual([]);
  for (const seconds of [2, 500]) watch.update(seconds, false);
  expect(alerts).toEqual(['quiet']);
  watch.update(1, true);
  watch.update(TROUBLE_LIMITS.quietS, false);
  expect(alerts).toEqual(['quiet', 'quiet']);
});

test('a visitor is stuck when she cannot make out three turns in a row', async () => {
  const { watch, alerts, visit, listening } = await attend();
  for (const kind of ['unclear', 'unclear', 'thank', 'unclear', 'unclear', 'unclear'] as const) {
    expect(alerts).toEqual([]);
    await listening();
    visit.make({ kind, sentiment: 'neutral' });
    await visit.settled();
    watch.update(1, false);
  }
  expect(alerts).toEqual(['stuck']);
});

test('a visitor is stuck who tries and tries at an activity, but not one who only watches', async () => {
  const { watch, alerts, reachAttempt } = await attend();
  await reachAttempt('tea');
  watch.update(0, false);
  watch.update(100, false);
  expect(alerts).toEqual([]);
  watch.update(1, true);
  expect(alerts).toEqual(['stuck']);
});
