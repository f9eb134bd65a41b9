import { SitewellError } from '../../core/errors.js';
import { groupBy } from '../../core/group.js';
import { primaryLanguage } from '../../core/language.js';
import { countCodePoints, oneLine } from '../../core/text.js';
import type { Prompt } from '../../operations/profile.js';
import type { Site } from '../../operations/site.js';
import { fold } from '../shared/names.js';
import type { Catalog } from './catalog.js';
import type { PromptSettings } from './settings.js';
import { WORDING, type Wording } from './wording.js';

const MAX_ARGUMENT = 300;
const PLACEHOLDER = /\{\{ ?([^{}\s]{1,64}) ?\}\}/g;

type Template = Omit<Prompt, 'render'> & { text: string };

function wordingOf({ snapshot }: Site, { language }: PromptSettings): Wording {
  return WORDING[language ?? (primaryLanguage(snapshot.languages[0] ?? '') === 'pt' ? 'pt' : 'en')];
}

function templatesOf(wording: Wording, { answer, plan, custom }: PromptSettings, catalog: () => Catalog): Template[] {
  const { question } = wording.answer.arguments;
  const { goal, level } = wording.plan.arguments;
  const levelName = plan.arguments.level ?? level.name;
  return [
    {
      ...wording.answer,
      ...answer,
      arguments: [{ ...question, name: answer.arguments.question ?? question.name, required: true }],
    },
    {
      ...wording.plan,
      ...plan,
      arguments: [
        { ...goal, name: plan.arguments.goal ?? goal.name, required: true },
        { ...level, name: levelName, required: false },
      ],
      complete(argument, typed) {
        if (argument !== levelName) return [];
        const levels = new Set([...catalog().courses.values()].flatMap(({ facts }) => facts.level ?? []));
        return [...levels].filter((name) => fold(name).startsWith(fold(typed)));
      },
    },
    ...custom.map((own) => ({
      ...own,
      description: own.description ?? own.title ?? own.name,
      arguments: own.arguments.map((argument) => ({ ...argument, description: argument.description ?? argument.name })),
    })),
  ];
}

/** One line with no angle bracket, nor anything that normalises to one, so the value cannot close its tag. */
function delimit(name: string, value: string): string {
  if (countCodePoints(value) > MAX_ARGUMENT) {
    throw new SitewellError('invalid_arguments', {
      message: `${name} may have at most ${MAX_ARGUMENT} characters.`,
      recovery: 'Shorten it and ask for the prompt again.',
    });
  }
  const inert = oneLine(value)
    .replace(/[<＜﹤]/g, '&lt;')
    .replace(/[>＞﹥]/g, '&gt;');
  return `<data name="${name}">${inert}</data>`;
}

function placeholdersOf(text: string): Set<string> {
  return new Set(Array.from(text.matchAll(PLACEHOLDER), ([, name = '']) => name));
}

export function coursePrompts(site: Site, settings: PromptSettings, catalog: () => Catalog): Prompt[] {
  const wording = wordingOf(site, settings);
  const factsRule = site.settings.organization ? wording.factsRule : wording.noFactsRule;
  // An owner's prompt that takes a built-in name replaces it.
  const templates = new Map(templatesOf(wording, settings, catalog).map((template) => [template.name, template]));
  return Array.from(templates.values(), ({ text, ...prompt }) => ({
    ...prompt,
    render(values) {
      const data = new Map<string, string | undefined>();
      for (const { name } of prompt.arguments) {
        const value = Object.hasOwn(values, name) ? values[name] : undefined;
        data.set(name, value?.trim() ? delimit(name, value) : undefined);
      }
      const placed = placeholdersOf(text);
      return [
        text.trim().replace(PLACEHOLDER, (all, name) => (data.has(name) ? (data.get(name) ?? wording.notGiven) : all)),
        [factsRule, ...(data.size > 0 ? [wording.dataRule] : [])].join(' '),
        ...[...data].flatMap(([name, block]) => (block && !placed.has(name) ? block : [])),
      ].join('\n\n');
    },
  }));
}

export function promptFindings(site: Site, settings: PromptSettings, catalog: () => Catalog): string[] {
  const templates = templatesOf(wordingOf(site, settings), settings, catalog);
  const repeated = [...groupBy(templates, ({ name }) => name)].filter(([, { length }]) => length > 1);
  return [
    ...repeated.map(([name]) => `More than one prompt is called ${name}. The last is served.`),
    ...templates.flatMap(({ name, text, arguments: known }) =>
      [...placeholdersOf(text)]
        .filter((placeholder) => !known.some((argument) => argument.name === placeholder))
        .map((placeholder) => `The prompt ${name} holds {{${placeholder}}}, but has no argument of that name.`),
    ),
  ];
}
