import { addTo } from '../core/group.js';
import type { Handler, Incoming, Reply, Route } from '../core/http/message.js';

/** Tries the routes for the exact path, then those for a prefix, longest first, then `last`. */
export function createRouter(routes: readonly Route[], last: Handler): Handler {
  const exact = new Map<string, Handler[]>();
  const prefixed: { prefix: string; handle: Handler }[] = [];
  for (const { path, handle } of routes) {
    if (path.endsWith('/*')) prefixed.push({ prefix: path.slice(0, -1), handle });
    else addTo(exact, path, handle);
  }
  prefixed.sort((a, b) => b.prefix.length - a.prefix.length);

  function tryFrom(first: number, handlers: readonly Handler[], request: Incoming): ReturnType<Handler> {
    for (let at = first; at < handlers.length; at++) {
      const reply = handlers[at]?.(request);
      if (reply instanceof Promise)
        return reply.then((made: Reply | undefined) => made ?? tryFrom(at + 1, handlers, request));
      if (reply) return reply;
    }
    return undefined;
  }

  return (request) => {
    const { path } = request;
    const handlers = [...(exact.get(path) ?? exact.get(path.endsWith('/') ? path.slice(0, -1) : '') ?? [])];
    for (const { prefix, handle } of prefixed) if (path.startsWith(prefix)) handlers.push(handle);
    handlers.push(last);
    return tryFrom(0, handlers, request);
  };
}
