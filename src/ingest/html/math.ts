import { oneLine } from '../../core/text.js';
import { type Element, elementsIn, find, textOf } from './tree.js';

export interface Formula {
  tex: string;
  isDisplay: boolean;
}

export function isMathScript(element: Element): boolean {
  return element.name === 'script' && element.keyword('type').startsWith('math/tex');
}

/** The formula of a `math` element, a MathJax script, or an element that holds TeX for a script to set. */
export function formulaOf(element: Element): Formula | undefined {
  if (element.name === 'script') {
    return { tex: oneLine(textOf(element)), isDisplay: element.keyword('type').includes('display') };
  }
  if (element.name === 'math') {
    const source = find(element, (inner) => inner.name === 'annotation' && inner.keyword('encoding').includes('tex'));
    const tex = source ? textOf(source) : (element.get('alttext') ?? toTex(element));
    return { tex: oneLine(tex), isDisplay: element.get('display') === 'block' };
  }
  if (element.children.some((child) => typeof child !== 'string')) return undefined;
  const text = oneLine(textOf(element));
  if (/^\\\(.*\\\)$|^\\\[.*\\\]$/.test(text)) return { tex: text.slice(2, -2).trim(), isDisplay: text[1] === '[' };
  return text.startsWith('\\begin{') ? { tex: text, isDisplay: true } : undefined;
}

function toTex(element: Element): string {
  const parts = elementsIn(element).map(toTex);
  const [first = '', second = '', third = ''] = parts;
  switch (element.name) {
    case 'mfrac':
      return `\\frac{${first}}{${second}}`;
    case 'msqrt':
      return `\\sqrt{${parts.join('')}}`;
    case 'mroot':
      return `\\sqrt[${second}]{${first}}`;
    case 'msup':
    case 'mover':
      return `${first}^{${second}}`;
    case 'msub':
    case 'munder':
      return `${first}_{${second}}`;
    case 'msubsup':
    case 'munderover':
      return `${first}_{${second}}^{${third}}`;
    case 'mtable':
      return `\\begin{matrix}${parts.join(' \\\\ ')}\\end{matrix}`;
    case 'mtr':
      return parts.join(' & ');
    case 'mfenced':
      return `${element.get('open') ?? '('}${parts.join(', ')}${element.get('close') ?? ')'}`;
    case 'semantics':
      return first;
    default:
      return parts.length > 0 ? parts.join('') : textOf(element).trim();
  }
}
