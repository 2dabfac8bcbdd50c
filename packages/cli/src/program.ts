import { Command, type CommanderError, Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { EXIT, type ExitCode, printJsonError, reportFailure } from './output.ts';

const HELP_FOOTER = `
Settings come from the environment, or from .env in the working folder.

Exit codes:
  0  done
  1  done, and found something wrong
  2  a bad argument or setting
  3  stopped by storage, Paddle or the network`;

/** Each command imports its code only when it runs, so that start-up is quick. */
export function createProgram(): Command {
  const program = new Command('paddlock')
    .description('An exactly-once payment core for people who sell software through Paddle')
    .version(manifest.version)
    .addHelpText('afterAll', HELP_FOOTER)
    .showHelpAfterError('Add --help for usage.')
    .exitOverride(endParsing);

  const command = (name: string, description: string): Command =>
    program.command(name).description(description).option('--json', 'print the result as JSON');

  command('dev', 'Try it out on a fake Paddle and a throwaway database, or on your sandbox settings').action(
    running(async (options) => (await import('./commands/dev.ts')).dev(options)),
  );

  command('fake-paddle', 'Run a fake Paddle for your own app, with its API, Paddle.js and a dashboard')
    .requiredOption('--to <url>', "your app's webhook route")
    .option('--port <number>', 'where it listens, on 127.0.0.1', '4243')
    .option('--catalogue <file>', 'JSON with its prices and discounts')
    .option('--payment-link <url>', 'your page that loads Paddle.js (default: a page of its own)')
    .action(running(async (options) => (await import('./commands/fake-paddle.ts')).serveFake(options)));

  command('serve', 'Migrate, then take webhooks, serve the API and deliver notices until stopped').action(
    running(async () => (await import('./commands/serve.ts')).serve()),
  );

  command('migrate', "Bring the database's schema up to date")
    .option('--adopt-account-field', "replace the database's PADDLOCK_ACCOUNT_FIELD with this one")
    .action(running(async (options) => (await import('./commands/migrate.ts')).migrate(options)));

  command('reconcile', 'Book the events whose webhooks never came, and send their notices')
    .option('--provider <name>', 'billing or classic (default: each that has API credentials)')
    .option(
      '--since <time>',
      'read from this date or time (default: the saved position; at first, when the database first ran)',
    )
    .action(running(async (options) => (await import('./commands/reconcile.ts')).reconcile(options)));

  command('import', 'Bring in existing payments, subscriptions and adjustments, with no notices for history')
    .option('--dry-run', 'count what would be booked, and write nothing')
    .option('--provider <name>', 'billing or classic (default: each that has API credentials)')
    .option('--before <time>', 'where history ends (default: when the database first ran)')
    .addOption(
      new Option('--csv <file>', "read your own records of sales, in place of Paddle's").conflicts([
        'provider',
        'before',
      ]),
    )
    .addOption(
      new Option(
        '--date-order <order>',
        'how the CSV means 01/02/2027 (default: as its other dates show)',
      ).choices(['day-first', 'month-first']),
    )
    .action(running(async (options) => (await import('./commands/import.ts')).importHistory(options)));

  command('doctor', 'Check the database, clocks, credentials and webhook set-up, changing nothing').action(
    running(async (options) => (await import('./commands/doctor.ts')).doctor(options)),
  );

  command('audit', 'Check the books against their invariants. Changes nothing')
    .option('--paddle', 'also list what is missing, extra or different at Paddle')
    .action(running(async (options) => (await import('./commands/audit.ts')).audit(options)));

  command('export', "Write a period's payments, refunds and chargebacks as CSV")
    .requiredOption('--from <date>', 'the first day, month or year, in UTC: 2027-01-01')
    .requiredOption('--to <date>', 'the last one, included in full; or a time with its zone, not included')
    .option('--summary', 'write totals by month and currency in place of the rows')
    .option('--bom', 'start with a byte-order mark, which Excel needs to show accents')
    .action(running(async (options) => (await import('./commands/export.ts')).exportMovements(options)));

  command('copy', 'Move the whole database into an empty one, of any kind, and retire this one')
    .option('--to <url>', 'the empty database, spelled like PADDLOCK_DATABASE_URL')
    .option('--keep-source', 'leave this database in use, for a backup')
    .addOption(new Option('--undo', 'put this retired database back in use').conflicts(['to', 'keepSource']))
    .action(running(async (options) => (await import('./commands/copy.ts')).copy(options)));

  command('erase', 'Replace an account, or the buyer with an email, with a random pseudonym, for good')
    .argument('<account>')
    .option('--yes', 'confirm that it cannot be undone')
    .action(
      running(async (options, account = '') => (await import('./commands/erase.ts')).erase(options, account)),
    );

  return program;
}

/** Commander has printed its help or its complaint. It stopped short of the options, so `--json` is looked for here. */
function endParsing({ exitCode, message }: CommanderError): never {
  if (exitCode === 0) process.exit(EXIT.ok);
  printJsonError({ json: process.argv.includes('--json') }, 'invalid', message.replace(/^error: /, ''));
  process.exit(EXIT.usage);
}

/** Makes an action of a command's work, which gets the options and then the arguments. */
// biome-ignore lint/suspicious/noExplicitAny: commander's options are untyped, and each command types its own.
function running(work: (options: any, ...operands: string[]) => Promise<ExitCode>) {
  return async function (this: Command): Promise<void> {
    const options = this.opts();
    process.exitCode = await work(options, ...this.args).catch((error: unknown) =>
      reportFailure(options, error),
    );
  };
}
