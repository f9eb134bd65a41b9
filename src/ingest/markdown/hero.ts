import { type Fields, toList } from '../../core/fields.js';
import { field, toText } from '../data/fields.js';
import { printBlocks, printBold, printLink } from './print.js';

/** The home pages of Starlight and VitePress keep their text in front matter. */
export function heroOf(data: Fields, title: string | undefined): string {
  const { hero, features } = data;
  if (field(hero, 'tagline') === undefined && field(hero, 'actions') === undefined && data.layout !== 'home') return '';
  const text = (item: unknown, key: string): string | undefined => toText(field(item, key));
  const lines = ['title', 'text', 'tagline'].map((key) => text(hero, key)).filter((line) => line !== title);
  const actions = toList(field(hero, 'actions')).map(
    (action) => `- ${printLink(text(action, 'text') ?? '', text(action, 'link'))}`,
  );
  const listed = toList(features).flatMap((feature) => [
    printBold(printLink(text(feature, 'title') ?? '', text(feature, 'link'))),
    text(feature, 'details'),
  ]);
  return printBlocks(...lines, actions.join('\n'), ...listed);
}
