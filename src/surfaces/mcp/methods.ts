import type { Fields } from '../../core/fields.js';
import { lazy } from '../../core/lazy.js';
import type { McpRevision } from '../../core/mcp-revisions.js';
import { toUtf8 } from '../../core/text.js';
import { paginate } from '../../operations/cursor.js';
import type { Endpoint } from '../../operations/profile.js';
import type { Site } from '../../operations/site.js';
import { completer, describePrompt, promptGetter } from './prompts.js';
import { createResultCache, type Serialised } from './result-cache.js';
import { CODES, invalidParams, type Method, MODERN, members, RpcError, stringParam } from './rpc.js';
import { instructionsOf, serverInfo } from './server-info.js';
import { SKILLS_EXTENSION, type Skill, shelve } from './skills.js';
import { describeTool, toolCaller } from './tools.js';

const PAGE_SIZE = 100;
/** Short enough that a withdrawn page soon leaves clients' caches too. */
const CACHE_HINT = { ttlMs: 300_000, cacheScope: 'public' };
const CAPABILITIES = { tools: {}, resources: {}, prompts: {}, completions: {} };

export interface Methods {
  modern: ReadonlyMap<string, Method>;
  legacy: ReadonlyMap<string, Method>;
}

/** Everything that one endpoint answers, for one Snapshot. */
export function createMethods(site: Site, endpoint: Endpoint, skills: () => readonly Skill[]): Methods {
  const release = site.snapshot.revision;
  const profiles = [...endpoint.profiles.values()];
  const prompts = profiles.flatMap((profile) => profile.prompts ?? []);
  const resources = profiles.flatMap((profile) => profile.resources ?? []);
  const templates = resources.flatMap((group) => group.templates);
  const links = lazy(() => resources.flatMap((group) => group.list()));
  const shelf = lazy(() => shelve(skills()));
  const instructions = lazy(() => instructionsOf(site, endpoint));
  const cache = createResultCache();
  // The profile that takes plain REST promises one code for an unknown resource in every revision.
  const legacyNotFound = endpoint.plainRest ? CODES.invalidParams : CODES.legacyResourceNotFound;

  /** A method whose result depends on one string at most, and which modern clients may cache too. */
  function cacheable(
    method: string,
    subjectOf: (params: Fields) => string,
    answer: (subject: string, revision: McpRevision) => Fields,
  ): [string, Method] {
    const respond: Method = (params, revision, call) => {
      const subject = subjectOf(params);
      const isModern = revision === MODERN;
      const key = `${method} ${isModern} ${subject}`;
      let result: Serialised | undefined = cache.get(key);
      if (!result) {
        const bytes = toUtf8(members({ ...answer(subject, revision), ...(isModern && CACHE_HINT) }));
        result = { bytes, note: { method, page: method === 'resources/read' ? subject : undefined } };
        cache.set(key, result);
      }
      call.note(result.note);
      return result.bytes;
    };
    return [method, respond];
  }

  function list(method: string, field: string, all: () => readonly unknown[]): [string, Method] {
    const cursorOf = (params: Fields): string => ((params.cursor ?? '') === '' ? '' : stringParam(params, 'cursor'));
    return cacheable(method, cursorOf, (cursor) => {
      const every = all();
      const scope = `${release} ${endpoint.path} ${method} ${every.length}`;
      const { items, nextCursor } = paginate(every, { scope, cursor, size: PAGE_SIZE });
      return { [field]: items, nextCursor: nextCursor ?? undefined };
    });
  }

  function readResource(uri: string, revision: McpRevision): Fields {
    let content = uri.startsWith('skill://') ? shelf().files.get(uri) : undefined;
    for (const group of resources) content ??= group.read(uri);
    if (content) return { contents: [content] };
    const code = revision === MODERN ? CODES.invalidParams : legacyNotFound;
    throw new RpcError(code, 'Resource not found.', { data: { uri } });
  }

  function getSkill(uri: string): Fields {
    const skill = shelf().entries.find((entry) => entry.uri === uri);
    if (!skill) throw invalidParams('Skill not found.', { uri });
    return { skill };
  }

  const initialize: Method = (_params, protocolVersion, call) => {
    call.note({ method: 'initialize' });
    const about = { serverInfo: serverInfo(site), instructions: instructions(), release };
    return members({ protocolVersion, capabilities: CAPABILITIES, ...about });
  };

  const ping: Method = (_params, _revision, call) => {
    call.note({ method: 'ping' });
    return '';
  };

  const discover = (): Fields => ({
    supportedVersions: endpoint.revisions,
    capabilities: { ...CAPABILITIES, extensions: { [SKILLS_EXTENSION]: {} } },
    instructions: instructions(),
    release,
  });

  const uriOf = (params: Fields): string => stringParam(params, 'uri');
  const common: [string, Method][] = [
    ['tools/call', toolCaller(endpoint.operations, cache)],
    ['prompts/get', promptGetter(prompts)],
    ['completion/complete', completer(prompts, templates)],
    cacheable('resources/read', uriOf, readResource),
    list('tools/list', 'tools', () => endpoint.operations.map(describeTool)),
    list('prompts/list', 'prompts', () => prompts.map(describePrompt)),
    list('resources/templates/list', 'resourceTemplates', () => templates.map(({ complete: _, ...listed }) => listed)),
  ];
  // A catalogue's resources are its modules, the same in every revision. `skills/list` has the skills.
  const linksAndSkills = endpoint.profiles.has('courses') ? links : lazy(() => [...shelf().links, ...links()]);
  return {
    legacy: new Map([
      ...common,
      ['initialize', initialize],
      ['ping', ping],
      list('resources/list', 'resources', links),
    ]),
    modern: new Map([
      ...common,
      cacheable('server/discover', () => '', discover),
      cacheable('skills/get', uriOf, getSkill),
      list('skills/list', 'skills', () => shelf().entries),
      list('resources/list', 'resources', linksAndSkills),
    ]),
  };
}
