import type { Client } from './client.js';
import { SiteError } from './transport.js';
import type { Fields, SearchResult, Tool, WebMcpTool } from './types.js';

export interface ModelContext {
  registerTool(tool: Tool & { title: string; annotations: Fields; execute(input?: Fields): Promise<unknown> }): unknown;
}

/** The name by which the agent knows an operation's argument. */
function publicName(tool: WebMcpTool | undefined, argument: string): string {
  return Object.entries(tool?.arguments ?? {}).find(([, own]) => own === argument)?.[0] ?? argument;
}

function fold(text: unknown): string {
  return String(text).normalize('NFD').replace(/\p{M}/gu, '').trim().toLowerCase();
}

/** Also takes a bare slug, where it is the last segment of exactly one of the paths that the site suggests. */
async function read(client: Client, operation: string, input: Fields): Promise<Fields> {
  try {
    return await client.call(operation, input);
  } catch (error) {
    const suggestions = ((error instanceof SiteError && error.details.suggestions) || []) as string[];
    const [id, another] = suggestions.filter((path) => path.endsWith(`/${input.id}`));
    if (!id || another) throw error;
    return client.call(operation, { ...input, id });
  }
}

async function listCourses(client: Client, operation: string, track: unknown): Promise<Fields> {
  const result = await client.call<{ courses: Fields[] }>(operation);
  if (!track) return result;
  const courses = result.courses.filter((course) => course.track && fold(course.track) === fold(track));
  const tracks = [...new Set(result.courses.flatMap((course) => course.track ?? []))];
  return { courses, tracks };
}

export function registerTools(context: ModelContext, client: Client, tools: WebMcpTool[]): Promise<unknown> {
  // A search result holds its page under the name that the reading tool takes.
  const idName = publicName(
    tools.find(({ kind }) => kind === 'read'),
    'id',
  );

  async function run(tool: WebMcpTool, given: Fields): Promise<unknown> {
    const { kind, operation, inputSchema } = tool;
    const missing = inputSchema.required?.find((name) => given[name] === undefined || given[name] === null);
    if (missing) {
      const recovery = `Call ${tool.name} again. Its arguments are: ${Object.keys(tool.arguments).join(', ')}.`;
      throw new SiteError({ error: `${missing} is required.`, code: 'invalid_arguments', recovery });
    }
    const input = Object.fromEntries(Object.entries(tool.arguments).map(([name, own]) => [own, given[name]]));
    if (!operation) return tool.result;
    if (kind === 'read') return read(client, operation, input);
    if (kind === 'courses') return listCourses(client, operation, input.track);
    if (kind === 'contact') return client.call(operation);

    const most = Number(inputSchema.properties[publicName(tool, 'limit')]?.maximum);
    const found = await client.call<SearchResult>(
      operation,
      Number(input.limit) > most ? { ...input, limit: most } : input,
    );
    return { ...found, results: found.results.map((result) => ({ [idName]: result.id, ...result })) };
  }

  // One tool that the browser refuses, such as a name that the page has taken, must not stop the others.
  return Promise.allSettled(
    tools.map(async (tool) =>
      context.registerTool({
        name: tool.name,
        title: tool.title,
        description: tool.description,
        inputSchema: tool.inputSchema,
        annotations: { readOnlyHint: true, untrustedContentHint: true },
        // A browser hides a thrown message from the agent, so a failure is a result.
        execute: (input) =>
          run(tool, input ?? {}).catch((error: unknown) =>
            error instanceof SiteError
              ? error.toJSON()
              : { error: 'The site could not be reached.', code: 'unreachable', recovery: 'Try again later.' },
          ),
      }),
    ),
  );
}
