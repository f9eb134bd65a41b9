import { statSync, watchFile } from 'node:fs';
import type { Command } from 'commander';
import { UNTITLED } from '../../build/summary.js';
import { toClientName } from '../../core/wording.js';
import { spawnBuilder } from '../../node/builder/thread.js';
import type { Project } from '../../node/config.js';
import type { Publication } from '../../node/publisher.js';
import type { Server } from '../../node/serve.js';
import { addProjectFlags, DEFAULT_ADDRESS, type ProjectFlags, projectOf, wholeNumber } from '../flags.js';
import { describeReport, say, showProgress, warn } from '../terminal.js';

interface Flags extends ProjectFlags {
  host: string;
  port: number;
  watch?: boolean;
  workers: number;
}

const GAPS_NAMED = 5;

async function greeting({ config }: Project, { image, report }: Publication, url: string): Promise<string> {
  const [{ mountsOf }, { readImageFacts }] = await Promise.all([
    import('../../profiles/mount.js'),
    import('../../snapshot/image.js'),
  ]);
  const publicUrl = config.publicUrl ?? url;
  // The default profile comes last unless the owner named it: what they turned on is what they mean to connect.
  const mounts = mountsOf(config.profiles).toSorted(
    (a, b) => Number(!config.profiles[a.definition.name]) - Number(!config.profiles[b.definition.name]),
  );
  const endpoints = [...new Set(mounts.map(({ path }) => publicUrl + path))];
  const { title } = readImageFacts(image);
  const name = toClientName(title) || 'site';
  return [
    describeReport(report),
    ...report.gaps.slice(0, GAPS_NAMED).map(({ origin, reason }) => `  ${origin}: ${reason}`),
    ...(title === UNTITLED
      ? [`No home page names the site, so agents see "${UNTITLED}". Set \`title\` in the config.`]
      : []),
    `Listening on ${url}. Steps for every client: ${publicUrl}${config.connect.path}`,
    ...endpoints.map((endpoint) => `Connect an agent to ${endpoint}`),
    ...endpoints.slice(0, 1).map((endpoint) => `  claude mcp add --transport http ${name} ${endpoint}`),
  ].join('\n');
}

async function serve(source: string | undefined, flags: Flags): Promise<void> {
  let server: Server | undefined;
  const stop = (): void => void Promise.resolve(server?.close()).then(() => process.exit(0));
  process.once('SIGTERM', stop).once('SIGINT', stop);

  const isFile = source !== undefined && statSync(source, { throwIfNoEntry: false })?.isFile();
  const startBuilder = isFile ? undefined : spawnBuilder();
  const project = await projectOf(source, flags);
  const [{ serveProject }, { readImageFacts }] = await Promise.all([
    import('../../node/serve.js'),
    import('../../snapshot/image.js'),
  ]);
  let latest: Publication | undefined;
  let last = '';
  server = await serveProject(project, {
    ...flags,
    env: process.env,
    startBuilder,
    progress: showProgress,
    warn,
    published(publication) {
      const line = `${describeReport(publication.report)} Revision ${readImageFacts(publication.image).revision}.`;
      if (!server) latest = publication;
      else if (line !== last) say(line);
      last = line;
    },
  });
  if (latest) say(await greeting(project, latest, server.url));
  latest = undefined;
  const { configFile } = project;
  if (flags.watch && configFile) {
    watchFile(configFile, { interval: 500 }, () => warn(`${configFile} changed. Restart sitewell to apply it.`));
  }
}

export function register(program: Command): void {
  addProjectFlags(program.command('serve'))
    .description('Serve a site to agents over MCP, REST and Markdown')
    .argument('[source]', 'a folder, an http(s) URL or a snapshot file (default: the configured sources)')
    .option('--port <port>', 'the port to listen on', wholeNumber(0, 65_535), DEFAULT_ADDRESS.port)
    .option('--host <host>', 'the address to listen on', DEFAULT_ADDRESS.host)
    .option('--trust-proxy <ranges>', 'proxies whose X-Forwarded-For is believed, such as loopback,10.0.0.0/8')
    .option('--rate-limit <limit>', 'replaces every read limit: 600/1m, or off')
    .option('--state-dir <folder>', 'where local state is kept (default: .sitewell beside the config)')
    .option('--watch', 'publish each change to the files')
    .option('--workers <count>', 'processes that answer requests', wholeNumber(1, 256), 1)
    .action(serve);
}
