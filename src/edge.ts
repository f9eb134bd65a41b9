import type * as z from 'zod';
import { createAccess } from './access/access.js';
import { type App, createApp } from './app/app.js';
import { appConfig } from './app/config.js';
import { checkConfig } from './app/config-problems.js';
import { createHandler, type SitewellHandler } from './app/handler.js';
import { OwnerError } from './core/errors.js';
import { createStemmer } from './search/stemmer.js';
import { verifiedImage } from './snapshot/checksum.js';
import { type ImageFacts, readImageFacts } from './snapshot/image.js';
import { openSnapshot } from './snapshot/open.js';
import { needsRenewal, renewImage } from './snapshot/renew.js';

export type { Caller, SitewellHandler } from './app/handler.js';

export interface EdgeOptions {
  /** A file from `sitewell build --out`. */
  snapshot: ArrayBuffer | Uint8Array;
  /** The module `sitewell/snowball.wasm`. */
  stemmer: WebAssembly.Module;
  /** The settings for serving. `publicUrl` defaults to the snapshot's site URL. */
  config?: z.input<typeof appConfig>;
  /** Signs tokens, when agent identity is on. */
  secret?: string;
  /** Defaults to `console.warn`. */
  warn?(message: string): void;
}

async function sha256(bytes: Uint8Array): Promise<Uint8Array> {
  return new Uint8Array(await crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>));
}

/** Serves a snapshot file with Web APIs alone, as on a Cloudflare Worker. */
export async function openSitewell({
  snapshot,
  secret,
  warn = console.warn,
  ...options
}: EdgeOptions): Promise<SitewellHandler> {
  const config = checkConfig(appConfig, options.config ?? {}, { name: 'The config' });
  const needsNode = (['forms', 'log', 'metrics'] as const).find((key) => config[key]);
  if (needsNode) throw new OwnerError(`The setting ${needsNode} needs Node: use createSitewell from "sitewell".`);
  const stemmer = createStemmer(options.stemmer);
  const image = await verifiedImage(
    snapshot instanceof Uint8Array ? snapshot : new Uint8Array(snapshot),
    'The snapshot',
    sha256,
  );
  const access = await createAccess({ settings: config, secret, warn });

  const open = (opened: Uint8Array): { facts: ImageFacts; app: App } => {
    const facts = readImageFacts(opened);
    if (needsRenewal(facts, Date.now())) return open(renewImage(opened, stemmer, Date.now()));
    const services = { config, access, warn, publicUrl: config.publicUrl ?? facts.siteUrl };
    return { facts, app: createApp(openSnapshot(opened, { stemmer, settings: config.search }), services) };
  };
  let current = open(image);
  if (config.siteUrl && config.siteUrl !== current.facts.siteUrl) {
    throw new OwnerError(
      `The snapshot's links point to ${current.facts.siteUrl}. Build it with --site-url ${config.siteUrl}.`,
    );
  }
  return createHandler(() => {
    if (needsRenewal(current.facts, Date.now())) current = open(image);
    return current.app;
  });
}
