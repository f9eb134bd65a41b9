import * as z from 'zod';
import { rate, urlPath } from '../core/config/values.js';
import type { Limit } from '../core/http/gate.js';
import { MCP_REVISIONS, type McpRevision } from '../core/mcp-revisions.js';
import type { Operation, ResourceLink } from './operation.js';
import type { Site } from './site.js';

export interface ResourceContent {
  uri: string;
  mimeType: string;
  text: string;
  _meta?: Record<string, unknown>;
}

export interface ResourceTemplate {
  uriTemplate: string;
  name: string;
  description: string;
  mimeType: string;
  /** Every value that fits what was typed. `given` holds the arguments already chosen. */
  complete?(argument: string, typed: string, given: Record<string, string>): string[];
}

export interface Resources {
  /** All of them, in a fixed order. The surface pages through it. */
  list(): readonly ResourceLink[];
  templates: readonly ResourceTemplate[];
  read(uri: string): ResourceContent | undefined;
}

export interface Prompt {
  name: string;
  title?: string;
  description: string;
  arguments: readonly { name: string; description: string; required: boolean }[];
  /** The user message. Required arguments are present; throws a `SitewellError` for a bad value. */
  render(values: Record<string, string>): string;
  complete?(argument: string, typed: string): string[];
}

/** A set of tools, resources and prompts over one Snapshot. */
export interface Profile {
  operations: readonly Operation[];
  /** A sentence or two on how its tools go together, for the server's instructions. */
  guidance: string;
  resources?: Resources;
  prompts?: readonly Prompt[];
}

/** The settings that every profile has under `profiles.<name>`. */
export const mountSettings = {
  endpoint: urlPath.optional().describe('The path of its MCP endpoint.'),
  limit: rate.optional().describe('Requests per address, such as "600/1m".'),
  revisions: z.array(z.enum(MCP_REVISIONS)).min(1).optional().describe('The MCP revisions that it speaks.'),
};

export interface ProfileDefinition<Settings extends z.ZodObject = z.ZodObject> {
  /** Its key under `profiles`. */
  name: string;
  endpoint: string;
  limit: Limit;
  /** The JSON-RPC code of a refusal over the limit; -32000 unless set. */
  limitErrorCode?: number;
  /** Its endpoint also answers plain REST: `GET` for a card, `POST {"tool": …}` and `GET …/markdown`. */
  plainRest?: boolean;
  /** A strict object that spreads `mountSettings`. */
  settings: Settings;
  create(site: Site, settings: z.output<Settings>): Profile;
  /** What `sitewell check` should tell the owner about how the content fits it. */
  findings?(site: Site, settings: z.output<Settings>): string[];
}

export function defineProfile<Settings extends z.ZodObject>(
  definition: ProfileDefinition<Settings>,
): ProfileDefinition {
  return definition as unknown as ProfileDefinition;
}

/** One MCP address, with every profile that is mounted on it. */
export interface Endpoint {
  path: string;
  /** By name. */
  profiles: ReadonlyMap<string, Profile>;
  operations: readonly Operation[];
  /** Those that all of its profiles speak, newest first. */
  revisions: readonly McpRevision[];
  /** The strictest of its profiles' limits. `requests` is Infinity when they are off. */
  limit: Limit;
  limitErrorCode: number;
  plainRest: boolean;
}
