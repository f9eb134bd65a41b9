import * as z from 'zod';
import { SitewellError } from '../core/errors.js';
import type { CallNote, Limit } from '../core/http/gate.js';
import { nearest } from '../core/nearest.js';

export interface ResourceLink {
  uri: string;
  name: string;
  title?: string;
  description?: string;
  mimeType?: string;
}

/** A read-only operation on one Snapshot. The MCP tool, REST route, OpenAPI entry and skill text derive from it. */
export interface Operation<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodObject = z.ZodObject> {
  name: string;
  title: string;
  description: string;
  /** Flat, with plain types and no unions. Keep schemas at module level: they are compiled once. */
  input: Input;
  output: Output;
  /** The same input gives the same result, so surfaces may cache it. Throws a `SitewellError` that the agent can mend. */
  run(input: z.output<Input>): z.output<Output>;
  /** What the call log keeps of it. There is no output when the call failed. */
  note?(input: z.output<Input>, output: z.output<Output> | undefined): CallNote;
  links?(output: z.output<Output>): ResourceLink[];
}

/** An operation served by `GET`, with its arguments in the query string. */
export interface RestOperation {
  path: string;
  operation: Operation;
  limit: Limit;
}

export function defineOperation<Input extends z.ZodObject, Output extends z.ZodObject>(
  operation: Operation<Input, Output>,
): Operation {
  return operation as unknown as Operation;
}

export interface ObjectSchema {
  type: 'object';
  properties: Record<string, { type?: string; description?: string; [keyword: string]: unknown }>;
  required?: string[];
}

const compiled = { input: new WeakMap<z.ZodObject, ObjectSchema>(), output: new WeakMap<z.ZodObject, ObjectSchema>() };

/** JSON Schema 2020-12, without the keywords that only cost the agent tokens. */
export function jsonSchemaOf(schema: z.ZodObject, io: 'input' | 'output'): ObjectSchema {
  let made = compiled[io].get(schema);
  if (!made) {
    const { $schema: _, ...plain } = z.toJSONSchema(schema, {
      io,
      override({ jsonSchema }) {
        if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
        if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
        // A client that stored this schema must accept the fields that a later release adds.
        if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
      },
    });
    made = plain as ObjectSchema;
    compiled[io].set(schema, made);
  }
  return made;
}

/** Checks a caller's arguments. Integers may come as decimal strings, and `null` stands for an absent value. */
export function parseArguments(operation: Operation, given: Record<string, unknown>): Record<string, unknown> {
  const { properties } = jsonSchemaOf(operation.input, 'input');
  const values: Record<string, unknown> = {};
  for (const name in properties) {
    const value = given[name];
    if (value === undefined || value === null) continue;
    const isDecimal = properties[name]?.type === 'integer' && typeof value === 'string' && /^\s*-?\d+\s*$/.test(value);
    values[name] = isDecimal ? Number(value) : value;
  }
  const result = operation.input.safeParse(values);
  if (result.success) return result.data;

  const names = Object.keys(properties);
  const faults = result.error.issues.map(({ path, message }) => {
    const name = String(path[0]);
    if (name in values) return `${name}: ${message}`;
    const strays = Object.keys(given).filter((key) => !names.includes(key));
    const [misspelt] = nearest(name, strays, 1);
    return `${name} is required${misspelt ? ` (got ${JSON.stringify(misspelt)})` : ''}`;
  });
  throw new SitewellError('invalid_arguments', {
    message: `${faults.join('; ')}.`,
    recovery: `Call ${operation.name} again with that mended. Its arguments are: ${names.join(', ')}.`,
  });
}
