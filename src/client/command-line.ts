import { parseArgs } from 'node:util';
import { type Client, connectTo } from './client.js';
import { parseObject, SiteError } from './transport.js';
import type { Fields, SiteDescription } from './types.js';

const OPTIONS = {
  json: { type: 'boolean' },
  language: { type: 'string' },
  section: { type: 'string' },
  limit: { type: 'string' },
  url: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

function usage({ title, url }: SiteDescription): string {
  return `Search and read ${title} (${url}).

  node cli.mjs search WORDS [--limit N] [--language TAG] [--section PATH]
  node cli.mjs read PATH          the page as Markdown, checked against its hash
  node cli.mjs browse [PATH] [--language TAG]
  node cli.mjs tools
  node cli.mjs call TOOL [JSON]

  --json      print the whole result as JSON
  --url URL   another address of the same site

SITEWELL_TOKEN, when set, is sent as a bearer token.`;
}

class UsageError extends Error {}

interface Output {
  value: unknown;
  text?: string;
}

type Flags = { language?: string; section?: string; limit?: string };

async function perform(client: Client, [command, ...words]: string[], flags: Flags): Promise<Output> {
  const { language, section, limit } = flags;
  const argument = words.join(' ');
  if (['search', 'read', 'call'].includes(command ?? '') && !argument)
    throw new UsageError(`${command} needs an argument.`);
  switch (command) {
    case 'search': {
      const value = await client.search(argument, { language, section, limit: limit ? Number(limit) : undefined });
      const found = value.results.map(({ id, title, url, text }) => `${title} (${id})\n${url}\n\n${text.trim()}`);
      return { value, text: found.join('\n\n---\n\n') || 'No page matches.' };
    }
    case 'read': {
      const value = await client.read(argument);
      return { value, text: value.text };
    }
    case 'browse': {
      const value = await client.browse(argument || undefined, { language });
      return { value, text: (value.entries as Fields[]).map(({ path, title }) => `${path}\t${title}`).join('\n') };
    }
    case 'tools': {
      const lines = client.tools.map(
        ({ name, description, inputSchema }) =>
          `${name}(${Object.keys(inputSchema.properties).join(', ')})\n  ${description}`,
      );
      return { value: client.tools, text: lines.join('\n') };
    }
    case 'call': {
      const [name = '', ...json] = words;
      const input = parseObject(json.join(' ') || '{}');
      if (!input) throw new UsageError('The arguments of a tool are one JSON object.');
      return { value: await client.call(name, input) };
    }
    default:
      throw new UsageError(command ? `There is no command "${command}".` : 'Name a command.');
  }
}

/** A terminal is shown control characters, so that page text cannot drive it. A pipe gets the exact text. */
function print(stream: NodeJS.WriteStream, text: string): void {
  const shown = stream.isTTY
    ? text.replace(/(?![\n\t])\p{Cc}/gu, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`)
    : text;
  stream.write(shown.endsWith('\n') ? shown : `${shown}\n`);
}

/** Gives the exit code: 1 for a failed call, 2 for a wrong command line. */
export async function runCommandLine(site: SiteDescription, args: string[]): Promise<number> {
  let json = false;
  try {
    const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
    json = values.json ?? false;
    const client = connectTo(site, {
      baseUrl: values.url,
      token: process.env.SITEWELL_TOKEN,
      onWait: (seconds) => print(process.stderr, `The site is busy. Trying again in ${seconds} s.`),
    });
    const { value, text } = values.help
      ? { value: site, text: usage(site) }
      : await perform(client, positionals, values);
    print(process.stdout, json || text === undefined ? JSON.stringify(value, null, 2) : text);
    return 0;
  } catch (error) {
    const { message, cause, code } = error as Error & { code?: unknown };
    if (error instanceof UsageError || String(code).startsWith('ERR_PARSE_ARGS')) {
      print(process.stderr, `${message}\n\n${usage(site)}`);
      return 2;
    }
    if (error instanceof SiteError) {
      print(process.stderr, json ? JSON.stringify(error) : `${error.code}: ${message} ${error.recovery ?? ''}`.trim());
    } else {
      print(process.stderr, `The site could not be reached: ${cause instanceof Error ? cause.message : message}`);
    }
    return 1;
  }
}
