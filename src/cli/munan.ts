#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Argument, Command, CommanderError, Option } from 'commander';
import { InputError } from '../content/problem.ts';
import { PACKAGE_DIR } from '../models/content-folder.ts';
import { withCourtOptions } from './court-options.ts';
import { UsageError, wholeNumber, withContentOptions, withVisitOptions } from './options.ts';

const EXIT = { badInput: 1, badUsage: 2 };
const MAX_PORT = 65_535;
const MAX_SEED = 2 ** 31 - 1;

const { version } = JSON.parse(readFileSync(join(PACKAGE_DIR, 'package.json'), 'utf8'));
const program = new Command('munan')
  .description('Runs a historical character in a museum.')
  .version(version)
  .showHelpAfterError('Add --help to see how it is used.')
  .exitOverride();

function command(usage: string, description: string): Command {
  return withContentOptions(program.command(usage).description(description));
}

function withData(storing: Command): Command {
  return storing.addOption(
    new Option('--data <dir>', "where the server keeps its files (default: the user's data folder)").env(
      'MUNAN_DATA',
    ),
  );
}

function withHttps(serving: Command): Command {
  const onTheNetwork = { host: '0.0.0.0' };
  return withData(serving)
    .addOption(new Option('--https', 'serve the network with a certificate made here').implies(onTheNetwork))
    .addOption(
      new Option('--cert <file>', "serve the network with the museum's certificate, as PEM")
        .env('MUNAN_CERT')
        .implies(onTheNetwork),
    )
    .addOption(new Option('--key <file>', "that certificate's private key").env('MUNAN_KEY'));
}

function withServerOptions(serving: Command): Command {
  const port = wholeNumber(0, MAX_PORT);
  return withHttps(serving)
    .addOption(
      new Option('--port <n>', 'the port, or 0 for any free one').env('PORT').default(1816).argParser(port),
    )
    .option('--host <address>', 'the address to listen on; with HTTPS, all of them', '127.0.0.1')
    .option('--keepsake-port <n>', "a second port, for visitors' phones, that serves keepsakes alone", port);
}

const seed = new Option('--seed <n>', 'decides her choice among variants')
  .default(0)
  .argParser(wholeNumber(0, MAX_SEED));
const file = (what: string): Argument => new Argument('<file>', `${what}, or - for standard input`);

// Each command is loaded only when it is run, so that none pays for another's libraries.
withServerOptions(command('start', 'serve the exhibit, and fetch any model that is missing')).action(
  async (options) => (await import('./commands/serve.ts')).serve(options, { fetchesModels: true }),
);
withServerOptions(command('serve', 'serve the exhibit with the models that are already here')).action(
  async (options) => (await import('./commands/serve.ts')).serve(options, { fetchesModels: false }),
);
withHttps(command('doctor', 'check the key, the models, speech, the certificate and the disk')).action(
  async (options) => (await import('./commands/doctor.ts')).doctor(options),
);
withData(command('backup [file]', 'copy the store to one file, even while the server runs')).action(
  async (path, options) => (await import('./commands/backup.ts')).backup(path, options),
);
withData(command('restore <file>', "put a backup in the store's place, with the server stopped")).action(
  async (path, options) => (await import('./commands/backup.ts')).restoreBackup(path, options),
);
withData(command('password <name>', 'give an account a new password, and print it')).action(
  async (name, options) => (await import('./commands/password.ts')).resetPassword(name, options),
);
command('models', 'download the models for understanding and speech')
  .option('--webllm [name]', 'also mirror a small language model for the headsets')
  .option('--inference', 'also fetch the model that `munan eval` finds contradictions with')
  .action(async (options) => (await import('./commands/models.ts')).models(options));
command('check', 'list every problem in the content, or print its version').action(async (options) =>
  (await import('./commands/check.ts')).check(options),
);
command('new', 'start another character from a small working template')
  .argument('<id>', 'the name of its folder, in small letters and hyphens')
  .argument('[dir]', 'where to make it (default: a new folder of that name)')
  .action(async (id, dir, options) => (await import('./commands/new.ts')).newCharacter(id, dir, options));
command('schemas', 'write JSON Schemas for editors into .vscode/').action(async (options) =>
  (await import('./commands/schemas.ts')).schemas(options),
);
const facts = program.command('facts').description('take the facts to a spreadsheet and back');
withContentOptions(facts.command('export').description('write the facts to a sheet'))
  .argument('<file>', 'ending in .xlsx or .csv, or - for CSV on standard output')
  .option('--force', 'replace the file', false)
  .action(async (path, options) => (await import('./commands/facts.ts')).exportSheet(path, options));
withContentOptions(facts.command('import').description('bring an edited sheet back'))
  .addArgument(file('xlsx or CSV'))
  .option('--dry-run', 'show what would change', false)
  .action(async (path, options) => (await import('./commands/facts.ts')).importSheet(path, options));
withVisitOptions(command('eval [file]', 'rehearse her with questions and simulated visitors, and score her'))
  .addOption(seed)
  .option('--report <file>', 'where the HTML report goes, or none', 'munan-eval.html')
  .option('--quick', 'the questions alone', false)
  .action(async (path, options) => (await import('./commands/eval.ts')).evaluateFile(path, options));
withCourtOptions(withVisitOptions(command('chat', 'one visit in the terminal')))
  .addOption(seed)
  .action(async (options) => (await import('./commands/chat.ts')).chat(options));
withVisitOptions(command('ask', 'say each line in a fresh visit, and print her answer'))
  .addArgument(file('lines of plain text, or of JSON with "text"'))
  .action(async (path, options) => (await import('./commands/ask.ts')).ask(path, options));
withCourtOptions(withVisitOptions(command('simulate', 'one visit on a simulated clock')))
  .addArgument(file('a step a line: {"say":"…"}, {"wait":30} or {"attempt":"good"}'))
  .addOption(seed)
  .action(async (path, options) => (await import('./commands/simulate.ts')).simulateFile(path, options));
command('judge', 'give a verdict on each attempt in a file')
  .argument('<activity>', 'its id, such as calligraphy or greeting')
  .addArgument(file('an attempt a line, as JSON'))
  .option('--accessible', 'a nod or the words alone earn full credit', false)
  .action(async (activity, path, options) =>
    (await import('./commands/judge.ts')).judge(activity, path, options),
  );

// A probe of a model that is down would keep a rehearsal from exiting.
program.hook('postAction', async (_, done) => {
  if (done.options.some(({ long }) => long === '--tier'))
    (await import('./open-rehearsal.ts')).closeRehearsals();
});

// A reader such as `head` may leave early, which is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.badUsage;
  } else if (error instanceof InputError || error instanceof UsageError) {
    console.error(error.message);
    process.exitCode = error instanceof UsageError ? EXIT.badUsage : EXIT.badInput;
  } else {
    throw error;
  }
}
