export type { Caller, SitewellHandler } from './app/handler.js';
export { OwnerError } from './core/errors.js';
export type { ConfigInput as Config } from './node/config.js';
export { createSitewell, type Sitewell, type SitewellOptions } from './node/embed.js';
export type { OwnPage, OwnSource } from './sources/own.js';
