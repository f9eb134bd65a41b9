import { randomBytes } from 'node:crypto';
import { link, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Env } from '../core/env.js';
import { messageOf, OwnerError } from '../core/errors.js';

const MIN_SECRET_LENGTH = 16;

function ignoring(code: string): (error: NodeJS.ErrnoException) => undefined {
  return (error) => {
    if (error.code !== code) throw error;
    return undefined;
  };
}

/** Makes the folder for local state, private to its owner and hidden from git. */
export async function ensureStateDir(stateDir: string): Promise<void> {
  try {
    await mkdir(stateDir, { recursive: true, mode: 0o700 });
    await writeFile(join(stateDir, '.gitignore'), '*\n', { flag: 'wx' }).catch(ignoring('EEXIST'));
  } catch (error) {
    throw new OwnerError(`Cannot write to the state folder: ${messageOf(error)}. Name another with --state-dir.`);
  }
}

/** Linking a finished file into place lets one of two racing processes win, and neither read half a secret. */
async function generateSecret(file: string): Promise<void> {
  const draft = `${file}.${randomBytes(6).toString('hex')}`;
  await writeFile(draft, `${randomBytes(32).toString('hex')}\n`, { mode: 0o600, flush: true });
  try {
    await link(draft, file).catch(ignoring('EEXIST'));
  } finally {
    await rm(draft);
  }
}

async function keptSecret(stateDir: string, file: string): Promise<string> {
  try {
    const kept = await readFile(file, 'utf8').catch(ignoring('ENOENT'));
    if (kept !== undefined) return kept;
    await ensureStateDir(stateDir);
    await generateSecret(file);
    return await readFile(file, 'utf8');
  } catch (error) {
    if (error instanceof OwnerError) throw error;
    throw new OwnerError(`Cannot keep a secret: ${messageOf(error)}. Set SITEWELL_SECRET, or another --state-dir.`);
  }
}

/** `SITEWELL_SECRET`, or else the one kept in the state folder, which is generated at its first use. */
export async function loadSecret(env: Env, stateDir: string): Promise<string> {
  const file = join(stateDir, 'secret');
  const secret = (env.SITEWELL_SECRET || (await keptSecret(stateDir, file))).trim();
  if (secret.length >= MIN_SECRET_LENGTH) return secret;
  throw new OwnerError(
    `${env.SITEWELL_SECRET ? 'SITEWELL_SECRET' : file} must hold at least ${MIN_SECRET_LENGTH} characters, ` +
      'or tokens and links could be forged. Make one with: openssl rand -hex 32',
  );
}
