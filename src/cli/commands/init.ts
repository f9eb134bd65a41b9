import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Command } from 'commander';
import { messageOf, OwnerError } from '../../core/errors.js';
import type { ImageFacts } from '../../snapshot/image.js';
import { describeReport, say } from '../terminal.js';

/** Every setting is a comment, so what sitewell detects keeps following the content until the owner says otherwise. */
function template({ title, description, siteUrl, siteUrlIsDefault, languages }: ImageFacts): string {
  return `# Settings for sitewell. None is required: remove the "# " before those that you want.
# For completion in an editor, \`sitewell init --schema\` prints the JSON Schema.

## What the site is. These values were detected.
# title: ${JSON.stringify(title)}
# description: ${JSON.stringify(description)}
# language: ${JSON.stringify(languages[0])}

## Where people read the pages (citations carry it), and where this server is reached.
# siteUrl: ${siteUrlIsDefault ? 'https://example.com' : siteUrl}
# publicUrl: https://agents.example.com

## Files or paths to leave out. Drafts, private and noindex pages always are.
# exclude:
#   - internal/**

## How agents may use the content, and whom they should credit.
# license: { name: CC BY 4.0, url: "https://creativecommons.org/licenses/by/4.0/" }
# attribution: { owner: Example Ltd }

## More tools beside search, fetch and browse: courses, knowledge-base or website.
# profiles:
#   website: {}

## Behind a CDN or proxy, name it, so that each caller has a limit of their own.
# trustProxy: [loopback]

## Keep a private call log, for \`sitewell insights\`.
# log: true
`;
}

async function init(folder: string, flags: { schema?: boolean }): Promise<void> {
  const { CONFIG_FILE, configJsonSchema } = await import('../../node/config.js');
  if (flags.schema) return say(JSON.stringify(configJsonSchema(), null, 2));
  const [{ openLocalSite }, { readImageFacts }] = await Promise.all([
    import('../local-site.js'),
    import('../../snapshot/image.js'),
  ]);
  const { image, report, project } = await openLocalSite(folder, {}, { allowEmpty: true });
  if (project.configFile) throw new OwnerError(`${project.configFile} exists already, and is left as it is.`);
  const file = join(folder, CONFIG_FILE);
  await writeFile(file, template(readImageFacts(image)), { flag: 'wx' }).catch((error) => {
    throw new OwnerError(`${file} cannot be written: ${messageOf(error)}`);
  });
  say(`${describeReport(report).replace('Published', 'Found')}\nWrote ${file}. Next: sitewell serve ${folder}`);
}

export function register(program: Command): void {
  program
    .command('init')
    .description('Write a commented config for a folder')
    .argument('[folder]', 'the folder of the site', '.')
    .option('--schema', "print the config's JSON Schema instead")
    .action(init);
}
