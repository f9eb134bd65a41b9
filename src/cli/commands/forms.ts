import { Argument, type Command, InvalidArgumentError, Option } from 'commander';
import { EXPORT_FORMATS } from '../../forms/export.js';
import { DECISIONS } from '../../forms/resolve.js';
import { STATUSES } from '../../forms/states.js';

const actions = (): Promise<typeof import('../forms-actions.js')> => import('../forms-actions.js');

function startOfDay(text: string): number {
  const time = Date.parse(`${text}T00:00:00Z`);
  if (!Number.isNaN(time) && new Date(time).toISOString().startsWith(`${text}T`)) return time;
  throw new InvalidArgumentError('Expected a date such as 2026-01-31.');
}

function withFilters(command: Command): Command {
  return command
    .addOption(new Option('--form <form>', 'only this form').choices(['checklist', 'report']))
    .addOption(
      new Option('--status <status>', 'only those with this status, or whose notice is stuck in it').choices(STATUSES),
    )
    .option('--email <address>', 'only this address')
    .option('--since <date>', 'only from this day on, in UTC', startOfDay);
}

export function register(program: Command): void {
  const forms = program.command('forms').description('List, export, resolve and erase submissions');
  function subcommand(name: string, description: string): Command {
    return forms
      .command(name)
      .description(description)
      .option('--source <source>', 'the source that the server was given (default: this folder)')
      .option('--config <file>', 'the config file (default: sitewell.config.yaml in the source folder)')
      .option(
        '--state-dir <folder>',
        'where the store is, without SITEWELL_DATABASE_URL (default: .sitewell beside the config)',
      );
  }

  withFilters(subcommand('list', 'Show submissions, oldest first'))
    .option('--json', 'print JSON in place of text')
    .action(async (flags) => (await actions()).list(flags));

  withFilters(subcommand('export', 'Write submissions as CSV, JSON or XLSX'))
    .option('--out <file>', 'the file to write (default: standard output)')
    .addOption(new Option('--format <format>', "default: the file's extension, or csv").choices(EXPORT_FORMATS))
    .action(async (flags) => (await actions()).exportTo(flags));

  subcommand('resolve', 'Decide on a report or notice that is uncertain, stuck or failed')
    .argument('<id>', 'as `forms list` shows it')
    .addArgument(new Argument('<decision>', 'send it again, wait for its callback, or end it').choices(DECISIONS))
    .option('--url <url>', 'with "ready": where the visitor reads the report')
    .option('--notice', 'resolve the notice of the lead, not its report')
    .action(async (id, decision, flags) => (await actions()).resolve(id, decision, flags));

  subcommand('erase', "Remove submissions' data for good")
    .argument('[id...]', 'as `forms list` shows them')
    .option('--email <address>', 'every submission with this address')
    .action(async (ids, flags) => (await actions()).erase(ids, flags));
}
