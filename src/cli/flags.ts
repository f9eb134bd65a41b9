import { type Command, InvalidArgumentError } from 'commander';
import { OwnerError } from '../core/errors.js';
import type { Project } from '../node/config.js';

export const DEFAULT_ADDRESS = { host: '127.0.0.1', port: 4400 };

/** The flags that name a project or replace one of its settings. */
export interface ProjectFlags {
  config?: string;
  stateDir?: string;
  siteUrl?: string;
  publicUrl?: string;
  trustProxy?: string;
  rateLimit?: string;
}

export function addProjectFlags(command: Command): Command {
  return command
    .option('--config <file>', 'the config file (default: sitewell.config.yaml in the source folder)')
    .option('--site-url <url>', 'where people read the pages; citations carry it')
    .option('--public-url <url>', 'where this server is reached');
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };
}

/** The project, with flags in place of its settings. A flag is checked by the schema of the setting that it replaces. */
export async function projectOf(source: string | undefined, flags: ProjectFlags): Promise<Project> {
  const { loadProject, nodeConfig } = await import('../node/config.js');
  const project = await loadProject({ source, config: flags.config, stateDir: flags.stateDir });
  const read = (flag: string, settings: object): Project['config'] => {
    const { data, error } = nodeConfig.safeParse(settings);
    if (error) throw new OwnerError(`${flag}: ${error.issues[0]?.message}.`);
    return data;
  };
  const { config } = project;
  const { siteUrl, publicUrl, trustProxy, rateLimit } = flags;
  if (siteUrl !== undefined) config.siteUrl = read('--site-url', { siteUrl }).siteUrl;
  if (publicUrl !== undefined) config.publicUrl = read('--public-url', { publicUrl }).publicUrl;
  if (trustProxy !== undefined) {
    config.trustProxy = read('--trust-proxy', { trustProxy: trustProxy.trim().split(/\s*,\s*/) }).trustProxy;
  }
  if (rateLimit !== undefined) config.limits.read = read('--rate-limit', { limits: { read: rateLimit } }).limits.read;
  return project;
}
