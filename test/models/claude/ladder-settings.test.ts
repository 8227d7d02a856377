import { expect, it, onTestFinished } from 'vitest';
import { describeLadder, ladderSettingsFrom } from '../../../src/models/claude/ladder-settings.ts';
import { probeModel } from '../../../src/models/claude/probe-model.ts';
import { FAKE_KEY, startFakeClaude } from '../../fakes/messages-api.ts';

it.each(['http://gpu:8081', 'http://gpu:8081/', ' http://gpu:8081/v1/ ', 'http://gpu:8081/v1/messages'])(
  'takes "%s" as the venue model, which only picks unless told otherwise',
  (url) => {
    expect(ladderSettingsFrom({ MUNAN_VENUE_MODEL_URL: url }).venue).toMatchObject({
      baseUrl: 'http://gpu:8081',
      picks: true,
    });
  },
);

it.each([
  ['MUNAN_VENUE_MODEL_URL', 'gpu:8081'],
  ['MUNAN_VENUE_MODEL_TASK', 'chat'],
  ['MUNAN_CLAUDE_INPUT_PRICE', '$3'],
  ['MUNAN_CLAUDE_OUTPUT_PRICE', '15'],
])('names %s when it alone is "%s"', (name, value) => {
  expect(() => ladderSettingsFrom({ [name]: value })).toThrow(name);
});

it("warns that another model is counted at the default's prices", () => {
  const settings = ladderSettingsFrom({
    ANTHROPIC_API_KEY: FAKE_KEY,
    MUNAN_CLAUDE_MODEL: 'claude-sonnet-5-5',
  });
  expect(describeLadder(settings).join()).toContain('MUNAN_CLAUDE_INPUT_PRICE');
});

it('probes the key and the model, and names the one to mend', async () => {
  const fake = await startFakeClaude(() => 'Yes.');
  onTestFinished(() => fake.close());
  const probe = (changes: object) =>
    probeModel(ladderSettingsFrom({ ...fake.environment, ...changes }).claude ?? expect.unreachable());
  expect(await probe({})).toMatchObject({ ok: true });
  expect(await probe({ ANTHROPIC_API_KEY: 'wrong' })).toMatchObject({
    remedy: expect.stringContaining('ANTHROPIC_API_KEY'),
  });
  expect(await probe({ MUNAN_CLAUDE_MODEL: 'claude-none' })).toMatchObject({
    remedy: expect.stringContaining('MUNAN_CLAUDE_MODEL'),
  });
});
