import { Command } from 'commander';
import { VERSION } from '../core/version.js';

/** In the order of the help. Running one command loads none of the others. */
const COMMANDS: Record<string, () => Promise<{ register(program: Command): void }>> = {
  serve: () => import('./commands/serve.js'),
  check: () => import('./commands/check.js'),
  build: () => import('./commands/build.js'),
  search: () => import('./commands/search.js'),
  read: () => import('./commands/read.js'),
  eval: () => import('./commands/eval.js'),
  doctor: () => import('./commands/doctor.js'),
  insights: () => import('./commands/insights.js'),
  forms: () => import('./commands/forms.js'),
  init: () => import('./commands/init.js'),
};

export async function createProgram(wanted = ''): Promise<Command> {
  const program = new Command('sitewell').description('Make an existing website usable by AI agents.').version(VERSION);
  const loaders = Object.entries(COMMANDS).filter(([name]) => name === wanted || !Object.hasOwn(COMMANDS, wanted));
  for (const { register } of await Promise.all(loaders.map(([, load]) => load()))) register(program);
  return program;
}
