import { ladderSettingsFrom } from '../../../src/models/claude/ladder-settings.ts';
import { startTestServer } from '../start-test-server.ts';

// A process of its own, for a test to kill. Its argument is the data folder, and its environment names Claude.
const { origin, cookie } = await startTestServer({
  dataDir: process.argv[2],
  ladder: ladderSettingsFrom(process.env),
});
process.send({ origin, cookie });
process.on('disconnect', () => process.exit());
