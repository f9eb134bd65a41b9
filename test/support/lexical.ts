/** Lexical nodes as Payload's editor saves them. */
const nodes = (children) => children.map((child) => (typeof child === 'string' ? text(child) : child));

export const node = (type, more = {}, ...children) => ({ type, version: 1, ...more, children: nodes(children) });
export const text = (words, format = 0) => ({ type: 'text', version: 1, text: words, format });
export const paragraph = (...children) => node('paragraph', {}, ...children);
export const heading = (tag, ...children) => node('heading', { tag }, ...children);
export const item = (...children) => node('listitem', { value: 1 }, ...children);
export const block = (fields) => ({ type: 'block', version: 2, fields });
export const linkTo = (relationTo, value, words) =>
  node('link', { fields: { linkType: 'internal', doc: { relationTo, value } } }, words);

/** A string stands for a paragraph. */
export const richText = (...children) => ({
  root: node('root', {}, ...children.map((child) => (typeof child === 'string' ? paragraph(child) : child))),
});
