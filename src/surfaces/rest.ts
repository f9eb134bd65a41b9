import { SitewellError } from '../core/errors.js';
import type { Gate } from '../core/http/gate.js';
import type { Route } from '../core/http/message.js';
import { isRead, jsonReply, methodNotAllowed } from '../core/http/replies.js';
import { jsonSchemaOf, parseArguments, type RestOperation } from '../operations/operation.js';

/** Serves an operation by `GET`, with its arguments in the query string. */
export function restRoute({ path, operation, limit }: RestOperation, gate: Gate): Route {
  return {
    path,
    handle: gate.guard({ kind: 'read', limit }, (request, call) => {
      if (!isRead(request)) return methodNotAllowed('GET, HEAD');
      const { required = [] } = jsonSchemaOf(operation.input, 'input');
      // A form sends its empty fields too.
      const given = [...request.query].filter(([name, value]) => value !== '' || required.includes(name));
      const about = { method: request.method, tool: operation.name };
      let input: Record<string, unknown> | undefined;
      try {
        input = parseArguments(operation, Object.fromEntries(given));
        const output = operation.run(input);
        call.note({ ...about, ...operation.note?.(input, output) });
        return jsonReply(output);
      } catch (error) {
        const code = error instanceof SitewellError ? error.code : 'internal';
        call.note({ ...about, ...(input && operation.note?.(input, undefined)), error: code });
        throw error;
      }
    }),
  };
}
