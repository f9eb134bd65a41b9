import { fileUrl, type Offer } from '../discovery/offer.js';
import { blocks, fenced, lines, link, linkItem, plain, section } from '../discovery/prose.js';
import { INTERFACE_LANGUAGES } from '../html/languages.js';
import type { ClientGuide, Guide, Step } from './guide.js';
import { WORDS } from './words.js';

function stepText({ text, href, code }: Step): string {
  return blocks(href ? link(text, href) : plain(text), code && fenced(code.language, code.texts.join('\n')));
}

function clientText({ name, warning, ordered, steps }: ClientGuide): string {
  const numbered = (step: Step, index: number): string =>
    `${index + 1}. ${stepText(step).replace(/\n(?=.)/g, '\n   ')}`;
  return blocks(`### ${name}`, warning, ordered ? lines(...steps.map(numbered)) : blocks(...steps.map(stepText)));
}

export function connectMarkdown(offer: Offer, guide: Guide): string {
  const { words } = guide;
  const url = fileUrl(offer, `${offer.settings.connect.path}.md`);
  const others = INTERFACE_LANGUAGES.filter((language) => language !== guide.language);
  const text = blocks(
    `# ${plain(guide.title)}`,
    words.lead,
    section(words.promptHeading, words.promptLead, fenced('text', guide.prompt)),
    section(
      words.clientsHeading,
      guide.addressLead,
      fenced('text', guide.addresses.join('\n')),
      ...guide.clients.map(clientText),
    ),
    section(words.developersHeading, lines(...guide.resources.map(({ name, url, note }) => linkItem(name, url, note)))),
    `${words.languages}: ${others.map((language) => link(WORDS[language].name, `${url}?lang=${language}`)).join(', ')}`,
  );
  return `${text}\n`;
}
