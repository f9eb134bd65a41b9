export type Fields = Record<string, unknown>;

export interface InputSchema {
  type: 'object';
  properties: Record<string, Fields>;
  required?: string[];
}

export interface Tool {
  name: string;
  description: string;
  inputSchema: InputSchema;
}

/** What the server writes into the scripts that it hands out. */
export interface SiteDescription {
  title: string;
  url: string;
  /** The path of each REST operation, by its name. */
  rest: Record<string, string>;
  endpoints: { path: string; revision: string; tools: Tool[] }[];
}

export interface Citation {
  /** The page's path. */
  id: string;
  text: string;
  /** Code points of the page's document, end exclusive. */
  range: { start: number; end: number };
  contentHash: string;
}

export interface Passage extends Citation {
  title: string;
  url: string;
}

export interface SearchResult {
  results: Passage[];
  revision: string;
}

export interface Fragment extends Passage {
  nextCursor: string | null;
  metadata: Fields;
}

export interface WholeDocument extends Passage {
  metadata: Fields;
  /** Whether `text` hashes to `contentHash`. False only for a section, which is a part of what the hash covers. */
  verified: boolean;
}

export interface WebMcpTool extends Tool {
  title: string;
  kind: 'search' | 'read' | 'courses' | 'contact';
  /** The operation's name for each of the tool's arguments. */
  arguments: Record<string, string>;
  /** The operation that it calls. */
  operation?: string;
  /** The answer of a tool that calls none. */
  result?: Fields;
}

export interface WebMcpDescription {
  site: SiteDescription;
  tools: WebMcpTool[];
}

/** The connect page's live search, in its `data-trial` attribute. */
export interface TrialDescription {
  /** From the host's root. */
  searchPath: string;
  fetchPath: string;
  words: Record<'cost' | 'pageCost' | 'none' | 'read' | 'more' | 'failed', string>;
}
