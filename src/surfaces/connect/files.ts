import { parseAccept } from 'hono/utils/accept';
import type { Incoming } from '../../core/http/message.js';
import { HTML_TYPE, MARKDOWN_TYPE } from '../../core/http/replies.js';
import type { GeneratedFile, Offer } from '../discovery/offer.js';
import { type InterfaceLanguage, interfaceLanguage } from '../html/languages.js';
import { markdownAsk } from '../pages/negotiation.js';
import { connectGuide } from './guide.js';
import { connectMarkdown } from './markdown.js';
import { connectPage } from './page.js';

/** The connect page and its Markdown, where there is a server to connect to. */
export function connectFiles(offer: Offer): [string, GeneratedFile][] {
  if (offer.endpoints.length === 0) return [];
  const { connect, markdown } = offer.settings;
  const spoken = offer.site.snapshot.languages.map(interfaceLanguage);
  const usual = spoken[0] ?? 'en';

  /** The browser chooses only among the site's own languages: a Portuguese site greets everyone in Portuguese. */
  function languageOf(request: Incoming): InterfaceLanguage {
    const preferred = parseAccept(request.header('accept-language') ?? '')
      .filter(({ q }) => q > 0)
      .map(({ type }) => interfaceLanguage(type));
    return (
      interfaceLanguage(request.query.get('lang')) ?? preferred.find((tag) => tag && spoken.includes(tag)) ?? usual
    );
  }

  function inLanguage(language: InterfaceLanguage, asMarkdown: boolean): GeneratedFile {
    // Private, because common CDNs ignore `Vary`.
    const headers = {
      'content-language': language,
      vary: 'Accept, Accept-Language',
      'cache-control': 'private, max-age=300',
    };
    return asMarkdown
      ? { type: MARKDOWN_TYPE, headers, make: () => connectMarkdown(offer, connectGuide(offer, language)) }
      : { type: HTML_TYPE, headers, make: () => connectPage(offer, connectGuide(offer, language)) };
  }

  const file = (alwaysMarkdown: boolean): GeneratedFile => ({
    ...inLanguage(usual, alwaysMarkdown),
    variant(request) {
      const language = languageOf(request);
      const asMarkdown = alwaysMarkdown || (markdown !== undefined && markdownAsk(request, markdown) !== undefined);
      return { key: `${language} ${asMarkdown}`, file: inLanguage(language, asMarkdown) };
    },
  });
  return [
    [connect.path, file(false)],
    [`${connect.path}.md`, file(true)],
  ];
}
