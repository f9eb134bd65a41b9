import * as z from 'zod';
import { OwnerError } from '../core/errors.js';
import { nearest } from '../core/nearest.js';
import { counted } from '../core/wording.js';

type KeyPath = readonly PropertyKey[];

interface Problem {
  path: KeyPath;
  message: string;
}

interface SchemaNode {
  properties?: Record<string, SchemaNode>;
  additionalProperties?: SchemaNode | boolean;
  items?: SchemaNode;
  anyOf?: SchemaNode[];
}

/** The keys that may stand at `path`. */
function keysAt(node: SchemaNode | boolean | undefined, path: KeyPath): string[] {
  if (typeof node !== 'object') return [];
  if (node.anyOf) return node.anyOf.flatMap((option) => keysAt(option, path));
  const [step, ...rest] = path;
  if (step === undefined) return Object.keys(node.properties ?? {});
  return keysAt(
    typeof step === 'number' ? node.items : (node.properties?.[String(step)] ?? node.additionalProperties),
    rest,
  );
}

function suggest(wrong: string, names: readonly string[]): string {
  const [meant] = nearest(wrong, names, 1);
  return meant ? `Did you mean "${meant}"?` : `Expected one of: ${[...new Set(names)].join(', ')}.`;
}

/** How far a union's option is from what was written: the one that failed deepest, on least, was meant. */
function distance(issues: readonly z.core.$ZodIssue[]): number {
  const weight = (issue: z.core.$ZodIssue): number =>
    issue.code === 'unrecognized_keys' ? issue.keys.length : issue.path.length === 0 ? 100 : 1;
  return issues.reduce((sum, issue) => sum + weight(issue), 0);
}

function problemsOf(issue: z.core.$ZodIssue, above: KeyPath, schema: SchemaNode): Problem[] {
  const path = [...above, ...issue.path];
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({
      path: [...path, key],
      message: `unknown setting. ${suggest(key, keysAt(schema, path))}`,
    }));
  }
  if (issue.code === 'invalid_union' && issue.errors.length > 0) {
    const closest = issue.errors.reduce((a, b) => (distance(b) < distance(a) ? b : a));
    return closest.flatMap((inner) => problemsOf(inner, path, schema));
  }
  if (issue.input === undefined) return [{ path, message: 'this setting is required.' }];
  const given = JSON.stringify(issue.input).slice(0, 80);
  if (issue.code === 'invalid_value') {
    return [{ path, message: `${given} is not allowed. ${suggest(String(issue.input), issue.values.map(String))}` }];
  }
  if (issue.code === 'invalid_type' && issue.expected === 'array') {
    return [{ path, message: `expected a list such as [a, b], got ${given}.` }];
  }
  return [{ path, message: `${issue.message.replace(/^Invalid input: |, received \w+$|\.$/g, '')}, got ${given}.` }];
}

/** Checks settings, and names every mistake at once. `lineOf` places a key in the file that `name` names. */
export function checkConfig<Schema extends z.ZodType>(
  schema: Schema,
  given: unknown,
  { name, lineOf }: { name: string; lineOf?(path: KeyPath): number | undefined },
): z.output<Schema> {
  const result = schema.safeParse(given, { reportInput: true });
  if (result.success) return result.data;
  const tree = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }) as SchemaNode;
  const lines = result.error.issues
    .flatMap((issue) => problemsOf(issue, [], tree))
    .map((problem) => ({ ...problem, line: lineOf?.(problem.path) }))
    .sort((a, b) => (a.line ?? 0) - (b.line ?? 0))
    .map(({ path, message, line }) => `  ${line ? `line ${line}  ` : ''}${path.join('.') || 'the file'}: ${message}`);
  throw new OwnerError(`${name} has ${counted(lines.length, 'problem')}:\n\n${lines.join('\n')}`);
}
