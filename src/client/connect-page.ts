import { connectTo } from './client.js';
import { SiteError } from './transport.js';
import type { Fragment, Passage, TrialDescription } from './types.js';

const TYPING_PAUSE_MS = 250;
const COPIED_MS = 1600;

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function enableCopying(): void {
  for (const button of document.querySelectorAll<HTMLButtonElement>('.copy button')) {
    const code = button.parentElement?.querySelector('code');
    const label = button.textContent;
    button.addEventListener('click', async () => {
      try {
        await navigator.clipboard.writeText(code?.textContent ?? '');
        button.textContent = button.dataset.done ?? label;
        setTimeout(() => button.replaceChildren(label), COPIED_MS);
      } catch {
        // Plain HTTP has no clipboard: leave the text ready for the keyboard.
        if (code) getSelection()?.selectAllChildren(code);
      }
    });
  }
}

/** Fills `{tokens}` with the estimate for a whole result: characters ÷ 4. */
function withCost(sentence: string, result: unknown): string {
  const tokens = Math.ceil([...JSON.stringify(result)].length / 4);
  return sentence.replace('{tokens}', tokens.toLocaleString(document.documentElement.lang));
}

export function enableTrial(trial: HTMLElement): void {
  const { searchPath, fetchPath, words } = JSON.parse(trial.dataset.trial ?? '') as TrialDescription;
  const site = { title: '', url: location.origin, rest: { search: searchPath, fetch: fetchPath }, endpoints: [] };
  const client = connectTo(site, { retries: 0 });
  const part = <Found extends HTMLElement>(selector: string): Found => trial.querySelector(selector) as Found;
  const [input, status, list, raw] = [
    part<HTMLInputElement>('input'),
    part('[role=status]'),
    part('ol'),
    part('details'),
  ];
  const explain = (error: unknown): string =>
    error instanceof SiteError ? `${error.message} ${error.recovery ?? ''}` : words.failed;

  function resultItem({ id, title, url, text }: Passage): HTMLElement {
    const passage = element('pre', { tabIndex: 0 }, text.trim());
    const button = element('button', { type: 'button', className: 'quiet' }, words.read);
    const note = element('small', { ariaLive: 'polite' });
    const fragments: Fragment[] = [];
    button.addEventListener('click', async () => {
      button.disabled = true;
      try {
        const fragment = await client.call<Fragment>('fetch', { id, cursor: fragments.at(-1)?.nextCursor });
        fragments.push(fragment);
        passage.textContent = fragments.map((known) => known.text).join('');
        note.textContent = withCost(words.pageCost, fragments);
        button.textContent = words.more;
        button.hidden = !fragment.nextCursor;
        passage.focus();
      } catch (error) {
        note.textContent = explain(error);
      }
      button.disabled = false;
    });
    return element('li', {}, element('a', { href: url }, title), element('small', {}, id), passage, button, note);
  }

  let latest = 0;
  let pause: ReturnType<typeof setTimeout> | undefined;
  async function search(): Promise<void> {
    clearTimeout(pause);
    const turn = ++latest;
    const query = input.value.trim();
    const found = query ? await client.search(query).catch(explain) : '';
    if (turn !== latest) return;
    raw.hidden = typeof found === 'string';
    if (typeof found === 'string') {
      status.textContent = found;
      list.replaceChildren();
      return;
    }
    const count = found.results.length;
    status.textContent = withCost(count > 0 ? words.cost.replace('{count}', String(count)) : words.none, found);
    list.replaceChildren(...found.results.map(resultItem));
    part('details pre').textContent = JSON.stringify(found, null, 2);
  }

  input.addEventListener('input', () => {
    clearTimeout(pause);
    pause = setTimeout(search, TYPING_PAUSE_MS);
  });
  part('form').addEventListener('submit', (event) => {
    event.preventDefault();
    void search();
  });
  for (const example of trial.querySelectorAll('.examples button')) {
    example.addEventListener('click', () => {
      input.value = example.textContent;
      void search();
    });
  }
}
