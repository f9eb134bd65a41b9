import { SitewellError } from '../../core/errors.js';
import type { Fields } from '../../core/fields.js';
import type { CallNote } from '../../core/http/gate.js';
import { nearest } from '../../core/nearest.js';
import { toUtf8 } from '../../core/text.js';
import { jsonSchemaOf, type Operation, parseArguments } from '../../operations/operation.js';
import type { ResultCache, Serialised } from './result-cache.js';
import { invalidParams, type Method, OLDEST, objectParam, stringParam } from './rpc.js';

const READ_ONLY = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false };

export function describeTool({ name, title, description, input, output }: Operation): Fields {
  return {
    name,
    title,
    description,
    inputSchema: jsonSchemaOf(input, 'input'),
    outputSchema: jsonSchemaOf(output, 'output'),
    annotations: { title, ...READ_ONLY },
  };
}

/** Advice for a caller who named a tool that does not exist. */
export function toolAdvice(asked: string, operations: readonly Operation[]): string {
  const names = operations.map(({ name }) => name);
  const [meant] = nearest(asked, names, 1);
  return `${meant ? `Did you mean ${meant}? ` : ''}The tools are: ${names.join(', ')}.`;
}

/** Runs a tool. A failure that the agent can mend is returned, not thrown, since it has a note too. */
export function runTool(
  operation: Operation,
  given: Fields,
  method: string,
): { outcome: Fields | SitewellError; note: CallNote } {
  const tool = operation.name;
  let input: Fields | undefined;
  try {
    input = parseArguments(operation, given);
    const outcome = operation.run(input);
    return { outcome, note: { method, tool, ...operation.note?.(input, outcome) } };
  } catch (error) {
    if (!(error instanceof SitewellError)) throw error;
    const asked = input && operation.note?.(input, undefined);
    return { outcome: error, note: { method, tool, ...asked, error: error.code } };
  }
}

function serialiseCall(operation: Operation, given: Fields, withLinks: boolean): Serialised {
  const { outcome, note } = runTool(operation, given, 'tools/call');
  const json = JSON.stringify(outcome);
  const text = `{"type":"text","text":${JSON.stringify(json)}}`;
  // Clients check `structuredContent` against the output schema even on an error, so an error has none.
  if (outcome instanceof SitewellError) return { bytes: toUtf8(`"content":[${text}],"isError":true`), note };
  const links = (withLinks && operation.links?.(outcome)) || [];
  const blocks = links.map((link) => `,${JSON.stringify({ type: 'resource_link', ...link })}`).join('');
  return { bytes: toUtf8(`"content":[${text}${blocks}],"structuredContent":${json}`), note };
}

/** Every tool's arguments are flat. Others are not worth a cache key, and may be nested too deeply to make one. */
function isFlat(given: Fields): boolean {
  for (const name in given) if (typeof given[name] === 'object' && given[name] !== null) return false;
  return true;
}

export function toolCaller(operations: readonly Operation[], cache: ResultCache): Method {
  const byName = new Map(operations.map((operation) => [operation.name, operation]));
  return (params, revision, call) => {
    const name = stringParam(params, 'name');
    const operation = byName.get(name);
    if (!operation) throw invalidParams(`Unknown tool. ${toolAdvice(name, operations)}`);
    const given = objectParam(params, 'arguments');
    const withLinks = operation.links !== undefined && revision !== OLDEST;
    const key = isFlat(given) ? `${name}${withLinks ? '+' : ' '}${JSON.stringify(given)}` : undefined;
    let result = key === undefined ? undefined : cache.get(key);
    if (!result) {
      result = serialiseCall(operation, given, withLinks);
      if (key !== undefined) cache.set(key, result);
    }
    call.note(result.note);
    return result.bytes;
  };
}
