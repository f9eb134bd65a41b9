import { linkFootnotes } from './footnotes.js';
import { parse } from './parse.js';
import { Pruner } from './prune.js';
import { render } from './render.js';
import { measure } from './tree.js';

/** Marked Markdown of all of a fragment, with no search for main content. An `h1` becomes an `h2`. */
export function convertHtmlFragment(html: string): string {
  const { body } = parse(html);
  measure(body);
  const pruner = new Pruner();
  pruner.prune(body);
  linkFootnotes(body, pruner.noteReferences);
  return render(body, { resolve: (href) => href, demotion: 0 });
}
