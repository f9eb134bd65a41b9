import type { Command } from 'commander';
import { openLocalSite } from '../../src/cli/local-site.js';
import { createProgram } from '../../src/cli/program.js';
import { startBuilder } from '../../src/node/builder/builder.js';
import { configJsonSchema } from '../../src/node/config.js';
import { jsonSchemaOf } from '../../src/operations/operation.js';
import { PROFILES } from '../../src/profiles/registry.js';
import { fieldNames, fieldTable, type Schema, table } from './tables.js';

function page(title: string, description: string, sections: string[]): string {
  const note = '<!-- Written by `npm run reference` from the source. -->';
  return `---\ntitle: ${title}\ndescription: ${description}\n---\n\n${note}\n\n${sections.map((section) => section.trimEnd()).join('\n\n')}\n`;
}

function configPage(): string {
  const settings = Object.entries((configJsonSchema() as Schema).properties ?? {});
  const isGroup = ([name, schema]: [string, Schema]): boolean =>
    fieldNames({ properties: { [name]: schema } }).includes(',');
  return page('Configuration', 'Every setting of sitewell.config.yaml, with its type and default.', [
    'No setting is required. `sitewell.config.yaml` is read from the source folder, or from `--config`. For completion in an editor, the package has `sitewell.schema.json`. Secrets come only from the [environment](../deployment.md).',
    fieldTable({ properties: Object.fromEntries(settings.filter((setting) => !isGroup(setting))) }),
    ...settings
      .filter(isGroup)
      .map(([name, schema]) => `## ${name}\n\n${schema.description ?? ''}\n\n${fieldTable(schema, `${name}.`)}`),
  ]);
}

async function toolsPage(): Promise<string> {
  // This example has the business facts without which some tools are not listed.
  const { site } = await openLocalSite('examples/academy', {}, { startBuilder });
  const sections = PROFILES.flatMap((profile) => [
    `## The ${profile.name} profile`,
    ...profile.create(site, profile.settings.parse({})).operations.map(({ name, description, input, output }) => {
      const argumentSchema = jsonSchemaOf(input, 'input');
      const argumentTable = Object.keys(argumentSchema.properties).length > 0 ? `${fieldTable(argumentSchema)}\n` : '';
      return `### ${name}\n\n${description}\n\n${argumentTable}Result: ${fieldNames(jsonSchemaOf(output, 'output'))}.`;
    }),
  ]);
  return page('Tools', 'Every MCP tool of every profile, with its arguments and the fields of its result.', sections);
}

async function commandsPage(): Promise<string> {
  const describe = (command: Command, above: string): string[] => {
    const name = `${above} ${command.name()}`;
    const parts = [
      ...command.registeredArguments.map((argument) => [argument.name().toUpperCase(), argument] as const),
      ...command.options.map((option) => [option.flags, option] as const),
    ].map(([written, { description, defaultValue }]) => [
      `\`${written}\``,
      description + (defaultValue === undefined ? '' : ` (default: ${defaultValue})`),
    ]);
    const own = `## ${name}\n\n${command.description().replace(/\.?$/, '.')}\n\n${parts.length > 0 ? table(['argument', 'meaning'], parts) : ''}`;
    return [own, ...command.commands.flatMap((inner) => describe(inner, name))];
  };
  const { commands } = await createProgram();
  return page(
    'Commands',
    'Every sitewell command, with its arguments and flags.',
    commands.flatMap((command) => describe(command, 'sitewell')),
  );
}

/** The generated files that are checked in, by name. */
export async function references(): Promise<Record<string, string>> {
  return {
    'sitewell.schema.json': `${JSON.stringify(configJsonSchema(), null, 2)}\n`,
    'docs/reference/commands.md': await commandsPage(),
    'docs/reference/config.md': configPage(),
    'docs/reference/tools.md': await toolsPage(),
  };
}
