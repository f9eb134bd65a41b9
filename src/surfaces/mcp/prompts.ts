import type { Fields } from '../../core/fields.js';
import type { Prompt, ResourceTemplate } from '../../operations/profile.js';
import { invalidParams, type Method, members, objectParam, stringParam } from './rpc.js';

const MAX_COMPLETIONS = 100;

export function describePrompt({ name, title, description, arguments: parameters }: Prompt): Fields {
  return { name, title, description, arguments: parameters };
}

export function promptGetter(prompts: readonly Prompt[]): Method {
  return (params, _revision, call) => {
    const asked = stringParam(params, 'name');
    const prompt = prompts.find(({ name }) => name === asked);
    if (!prompt) throw invalidParams('Unknown prompt.', { prompts: prompts.map(({ name }) => name) });
    const given = objectParam(params, 'arguments');
    const values: Record<string, string> = {};
    for (const { name, required } of prompt.arguments) {
      const value = given[name] === undefined || given[name] === null ? '' : stringParam(given, name);
      if (value.trim()) values[name] = value;
      else if (required) throw invalidParams(`The argument ${name} is required.`);
    }
    const text = prompt.render(values);
    call.note({ method: 'prompts/get', tool: prompt.name });
    return members({ description: prompt.description, messages: [{ role: 'user', content: { type: 'text', text } }] });
  };
}

/** An unknown prompt or template has no completions, which is not an error. */
export function completer(prompts: readonly Prompt[], templates: readonly ResourceTemplate[]): Method {
  return (params, _revision, call) => {
    const ref = objectParam(params, 'ref');
    const argument = objectParam(params, 'argument');
    const name = stringParam(argument, 'name');
    const typed = stringParam(argument, 'value');
    let found: string[] | undefined;
    if (ref.type === 'ref/prompt') {
      found = prompts.find((prompt) => prompt.name === ref.name)?.complete?.(name, typed);
    } else if (ref.type === 'ref/resource') {
      const chosen = objectParam(objectParam(params, 'context'), 'arguments');
      const given = Object.fromEntries(Object.keys(chosen).map((key) => [key, stringParam(chosen, key)]));
      found = templates.find(({ uriTemplate }) => uriTemplate === ref.uri)?.complete?.(name, typed, given);
    } else {
      throw invalidParams('ref.type must be "ref/prompt" or "ref/resource".');
    }
    const total = found?.length ?? 0;
    const values = found?.slice(0, MAX_COMPLETIONS) ?? [];
    call.note({ method: 'completion/complete' });
    return members({ completion: { values, total, hasMore: total > values.length } });
  };
}
