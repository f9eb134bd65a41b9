/**
 * The part of HTTP that sitewell needs. One adapter makes it from a Web `Request`, another from Node's
 * request, which spares the Node server the cost of Web streams on every call.
 */
export interface Incoming {
  readonly method: string;
  /** Percent-decoded, in NFC, without the query. */
  readonly path: string;
  readonly query: URLSearchParams;
  /** The address of the connection's other end, which may be a proxy. Empty when unknown. */
  readonly peer: string;
  /** `name` is in lower case. */
  header(name: string): string | undefined;
  /** The body. Stops reading and throws a 413 `SitewellError` as soon as it passes `maxBytes`. */
  body(maxBytes: number): Promise<Uint8Array>;
}

export type Chunk = string | Uint8Array;

export interface Reply {
  status: number;
  /** Names are in lower case. The object belongs to this reply: later steps add to it. */
  headers: Record<string, string>;
  /** An array is sent at once, with its length; any other iterable is streamed. Adapters drop it for HEAD. */
  body?: Chunk | readonly Chunk[] | Iterable<Chunk> | AsyncIterable<Chunk>;
}

/** Undefined passes the request on. A thrown `SitewellError` becomes a REST error. */
export type Handler = (request: Incoming) => Reply | undefined | Promise<Reply | undefined>;

export interface Route {
  /** Matched with or without a trailing slash. One that ends in `/*` takes everything below it. */
  path: string;
  handle: Handler;
  /** OpenAPI path items that describe it, by templated path. */
  openapi?: Record<string, Record<string, unknown>>;
}
