import { type Fields, isFields } from '../../core/fields.js';
import { MAX_NESTING } from '../../core/limits.js';
import { field } from './fields.js';

/** Reads the literal values in JavaScript without running it. What is computed reads as undefined. */

const TOKEN =
  /\s+|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|("[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'|`[^`\\]*(?:\\[\s\S][^`\\]*)*`|-?[\w$][\w$.]*|[\s\S])/y;
const CLOSERS = new Set(['}', ']', ')']);
const WORDS: Fields = { true: true, false: false, null: null };
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '', '\n': '' };

/** The index after the `}` that closes the `{` at `from`. */
export function endOfBraces(text: string, from: number): number | undefined {
  let depth = 0;
  TOKEN.lastIndex = from;
  for (let token = TOKEN.exec(text); token; token = TOKEN.exec(text)) {
    if (token[1] === '{') depth++;
    else if (token[1] === '}' && --depth === 0) return TOKEN.lastIndex;
    // The `//` of a URL in JSX text starts no comment.
    else if (token[0].startsWith('//') && text[token.index - 1] === ':') TOKEN.lastIndex = token.index + 2;
  }
  return undefined;
}

export function readLiteral(source: string, variables: Fields = {}): unknown {
  return new Reader(source, variables).expression(0);
}

export interface Script {
  /** What `const name = …` declares. */
  constants: Fields;
  /** Every object literal, also those passed to a call, inner ones before the one that holds them. */
  objects: Fields[];
}

export function readScript(source: string): Script {
  const reader = new Reader(source, Object.create(null));
  while (!reader.isDone()) {
    reader.expression(0);
    reader.skip();
  }
  return { constants: reader.variables, objects: reader.objects };
}

class Reader {
  readonly objects: Fields[] = [];
  readonly variables: Fields;
  private readonly tokens: string[] = [];
  private at = 0;

  constructor(source: string, variables: Fields) {
    this.variables = variables;
    TOKEN.lastIndex = 0;
    for (let token = TOKEN.exec(source); token; token = TOKEN.exec(source)) if (token[1]) this.tokens.push(token[1]);
  }

  isDone(): boolean {
    return this.at >= this.tokens.length;
  }

  skip(): void {
    this.at++;
  }

  expression(depth: number): unknown {
    const terms: unknown[] = [];
    let isTyped = false;
    for (let token = this.tokens[this.at]; token !== undefined; token = this.tokens[this.at]) {
      if (token === ',' || token === ';' || CLOSERS.has(token)) break;
      if (terms.length > 0 && /^(?:const|let|var|export|import|module\.exports)$/.test(token)) {
        if (depth === 0) this.at--;
        if (depth <= 1) break;
      }
      this.at++;
      if (/^(?:const|let|var)$/.test(token)) this.declaration(depth);
      else if (token === 'as' || token === 'satisfies') isTyped = true;
      else if (token !== 'export') {
        const value = this.term(token, depth);
        if (!isTyped) terms.push(value);
      }
    }
    return terms.length === 1 ? terms[0] : undefined;
  }

  private declaration(depth: number): void {
    const name = this.tokens[this.at] ?? '';
    const equals = this.tokens.slice(this.at, this.at + 8).indexOf('=');
    if (equals < 0 || !/^[\w$]+$/.test(name) || depth > MAX_NESTING) return;
    this.at += equals + 1;
    const value = this.expression(depth + 1);
    if (name !== '__proto__' && Object.getPrototypeOf(this.variables) === null) this.variables[name] = value;
  }

  private term(token: string, depth: number): unknown {
    if (depth > MAX_NESTING) return undefined;
    if (token === '{') return this.object(depth + 1);
    if (token === '[') return this.items(() => this.expression(depth + 2));
    if (token === '(') return this.items(() => this.expression(depth + 2))[0];
    if (token.length > 1 && /^["'`]/.test(token)) return this.text(token);
    if (/^-?\d/.test(token)) return Number(token);
    return Object.hasOwn(WORDS, token) ? WORDS[token] : field(this.variables, ...token.split('.'));
  }

  private object(depth: number): Fields {
    const entries = this.items((): [string, unknown] => {
      const key = this.tokens[this.at] ?? '';
      if (this.tokens[this.at + 1] === ':') this.at += 2;
      return [/^["']/.test(key) ? this.text(key) : key, this.expression(depth + 1)];
    });
    const object = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    this.objects.push(object);
    return object;
  }

  private items<T>(read: () => T): T[] {
    const items: T[] = [];
    while (!this.isDone() && !CLOSERS.has(this.tokens[this.at] ?? '')) {
      items.push(read());
      if (!CLOSERS.has(this.tokens[this.at] ?? '')) this.at++;
    }
    this.at++;
    return items;
  }

  private text(token: string): string {
    const pattern = token[0] === '`' ? /\\(u[\da-f]{4}|[\s\S])|\$\{([\w$.]+)\}/gi : /\\(u[\da-f]{4}|[\s\S])/gi;
    return token.slice(1, -1).replace(pattern, (whole, escaped: string | undefined, name: string) => {
      if (escaped === undefined) {
        const value = field(this.variables, ...name.split('.'));
        return value === undefined || isFields(value) || String(value).length > 1000 ? whole : String(value);
      }
      if (escaped.length === 1) return ESCAPES[escaped] ?? escaped;
      return String.fromCharCode(Number.parseInt(escaped.slice(1), 16)).replace(/\p{Cc}/u, ' ');
    });
  }
}
