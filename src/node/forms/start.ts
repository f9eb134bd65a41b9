import type { Env } from '../../core/env.js';
import type { FormsSettings } from '../../forms/config.js';
import { createForms, type Forms } from '../../forms/forms.js';
import { ensureStateDir, loadSecret } from '../state.js';
import { openStore, storeFile } from './open-store.js';
import { post } from './post.js';

export interface FormsOptions {
  settings: FormsSettings;
  env: Env;
  stateDir: string;
  publicUrl: string;
  warn(message: string): void;
}

/** Does not wait for the database: while that is down, forms answer 503 and the rest of the site is served. */
export async function startForms({ settings, env, stateDir, publicUrl, warn }: FormsOptions): Promise<Forms> {
  if (storeFile(env, stateDir)) await ensureStateDir(stateDir);
  return createForms({
    settings,
    publicUrl,
    warn,
    linkSecret: await loadSecret(env, stateDir),
    webhookSecret: env.SITEWELL_FORMS_SECRET,
    store: await openStore(env, stateDir),
    post,
    inspect: async (domain, stop) => (await import('./inspect.js')).inspect(`https://${domain}/`, stop),
  });
}
