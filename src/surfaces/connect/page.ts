import type { TrialDescription } from '../../client/types.js';
import { escapeMarkup } from '../../core/escape.js';
import { createLinks } from '../discovery/links.js';
import {
  fileUrl,
  fromRoot,
  type Offer,
  restOperation,
  sampleQueries,
  serverUrl,
  siteTitle,
} from '../discovery/offer.js';
import { INTERFACE_LANGUAGES } from '../html/languages.js';
import { anchor, layout } from '../html/layout.js';
import type { ClientGuide, Guide, Step } from './guide.js';
import { WORDS, type Words } from './words.js';

const STYLES = `
.lead{font-size:1.2rem;color:var(--soft)}
h2+p{margin-top:0}
.copy{display:flex;align-items:flex-start;gap:.75rem;margin:.6rem 0;padding:.6rem .6rem .6rem 1rem;background:var(--panel);border:1px solid var(--line);border-radius:.55rem}
.copy pre{flex:1;align-self:center;min-width:0;margin:0;padding:0;border:0}
pre{white-space:pre-wrap;overflow-wrap:anywhere}
.copy button,.quiet{padding:.3rem .8rem;font-size:.9rem}
.quiet{background:none;color:var(--accent);box-shadow:inset 0 0 0 1px var(--line);text-align:start}
.clients{margin-top:1.25rem;border:1px solid var(--line);border-radius:.55rem}
.clients details{padding:0 1rem}
.clients details+details{border-top:1px solid var(--line)}
.clients details[open]{padding-bottom:.6rem}
.clients p,.clients ol{margin:.4rem 0}
.clients ol{padding-inline-start:1.4rem}
summary{padding:.55rem 0;font-weight:600;cursor:pointer}
.ask{display:flex;gap:.5rem}
.examples{gap:.4rem;margin-top:.6rem}
#trial [role=status]{min-height:1.65em;margin:1rem 0 0;font-weight:600}
#trial ol{list-style:none;margin:0;padding:0}
#trial ol li{margin:1rem 0 1.5rem}
#trial ol a{font-weight:600}
#trial small{margin-inline-start:.6rem}
#trial pre{max-height:16rem;margin:.4rem 0;overflow:auto;font:.82rem/1.5 var(--mono)}
@media(max-width:30rem){.copy{flex-direction:column;align-items:stretch;gap:.5rem}.copy pre{align-self:stretch}.copy button{align-self:flex-end}}
`.replaceAll('\n', '');

function copyable(text: string, words: Words): string {
  const button = `<button type="button" aria-live="polite" data-done="${words.copied}">${words.copy}</button>`;
  return `<div class="copy"><pre><code>${escapeMarkup(text)}</code></pre>${button}</div>`;
}

function clientHtml({ name, warning, ordered, steps }: ClientGuide, words: Words): string {
  const stepHtml = ({ text, href, code }: Step): string =>
    `<p>${href ? anchor(href, text, 'class="button"') : escapeMarkup(text)}</p>${code?.texts.map((one) => copyable(one, words)).join('') ?? ''}`;
  const content = ordered
    ? `<ol>${steps.map((step) => `<li>${stepHtml(step)}</li>`).join('')}</ol>`
    : steps.map(stepHtml).join('');
  return `<details name="client"><summary>${name}</summary>${warning ? `<p class="soft">${warning}</p>` : ''}${content}</details>`;
}

/** Without JavaScript the form still works: it shows the API's own reply. */
function trialHtml(offer: Offer, words: Words): string {
  const [searchPath, fetchPath] = ['search', 'fetch'].map((name) => {
    const path = restOperation(offer, name)?.path;
    return path && fromRoot(offer.site, serverUrl(offer.site, path));
  });
  if (!searchPath || !fetchPath) return '';
  const { cost, pageCost, none, read, more, failed } = words;
  const trial: TrialDescription = { searchPath, fetchPath, words: { cost, pageCost, none, read, more, failed } };
  const examples = sampleQueries(offer).map(
    (query) => `<li><button type="button" class="quiet">${escapeMarkup(query)}</button></li>`,
  );
  return `<section id="trial" data-trial="${escapeMarkup(JSON.stringify(trial))}">
<h2>${words.trialHeading}</h2>
<p>${words.trialLead}</p>
<form role="search" action="${escapeMarkup(searchPath)}">
<label for="query">${words.trialLabel}</label>
<div class="ask"><input id="query" name="query" type="search" maxlength="1000" autocomplete="off" required><button>${words.search}</button></div>
</form>
<ul class="row examples">${examples.join('')}</ul>
<p role="status"></p>
<ol></ol>
<details hidden><summary>${words.raw}</summary><pre tabindex="0"></pre></details>
</section>`;
}

export async function connectPage(offer: Offer, guide: Guide): Promise<string> {
  const { CONNECT } = await import('../../client/generated/bundles.js');
  const { site, settings } = offer;
  const { language, words, title } = guide;
  const markdownUrl = `${fileUrl(offer, `${settings.connect.path}.md`)}?lang=${language}`;
  const languages = INTERFACE_LANGUAGES.map((tag) => {
    const current = tag === language ? ' aria-current="true"' : '';
    return `<li>${anchor(`?lang=${tag}`, WORDS[tag].name, `lang="${tag}" hreflang="${tag}"${current}`)}</li>`;
  });
  const resources = guide.resources.map(({ name, url, note }) => `<li>${anchor(url, name)}<small>${note}</small></li>`);
  return layout({
    title,
    language,
    head: `<meta name="description" content="${words.lead}">
<link rel="canonical" href="${escapeMarkup(fileUrl(offer, settings.connect.path))}">
<link rel="alternate" type="text/markdown" href="${escapeMarkup(markdownUrl)}">
${createLinks(offer).head(undefined)}
<style>${STYLES}</style>
<noscript><style>.copy button,.examples{display:none}</style></noscript>`,
    body: `<header>
<ol class="row trail"><li>${anchor(`${site.snapshot.siteUrl}/`, siteTitle(site))}</li></ol>
<nav aria-label="${words.languages}"><ul class="row">${languages.join('')}</ul></nav>
</header>
<main>
<h1>${escapeMarkup(title)}</h1>
<p class="lead">${words.lead}</p>
<h2>${words.promptHeading}</h2>
<p>${words.promptLead}</p>
${copyable(guide.prompt, words)}
<h2>${words.clientsHeading}</h2>
<p>${guide.addressLead}</p>
${guide.addresses.map((address) => copyable(address, words)).join('\n')}
<div class="clients">${guide.clients.map((client) => clientHtml(client, words)).join('\n')}</div>
${trialHtml(offer, words)}
<h2>${words.developersHeading}</h2>
<ul class="cards">${resources.join('')}</ul>
</main>
<script>${CONNECT}</script>`,
  });
}
