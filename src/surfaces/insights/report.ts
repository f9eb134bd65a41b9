import type { Insights, Ranking, Row } from '../../access/insights.js';
import { escapeMarkup, escapeTerminal } from '../../core/escape.js';
import { shorten } from '../../core/text.js';
import { layout } from '../html/layout.js';

const MAX_NAME = 160;

const STYLES = `
body{max-width:72rem}
.rankings{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(26rem,100%),1fr));gap:0 3rem}
.rankings table{display:table;width:100%;table-layout:fixed;border-collapse:separate;border-spacing:0 3px;margin:0}
.rankings td{border:0;padding:.15rem .5rem;overflow-wrap:anywhere;background:linear-gradient(90deg,color-mix(in srgb,var(--accent) 22%,transparent) var(--share),transparent 0)}
.rankings td+td{width:5.5rem;text-align:right;font-variant-numeric:tabular-nums;background:none}
.timeline{display:block;width:100%;height:9rem;fill:var(--accent);border-bottom:1px solid}
.axis{display:flex;justify-content:space-between;margin:.25rem 0;font-size:.85rem}`;

function number(value: number): string {
  return value.toLocaleString('en');
}

/** Callers wrote these names, so their control characters are shown and not obeyed. */
function visible(name: string): string {
  return escapeTerminal(shorten(name, MAX_NAME));
}

function headline({ calls, searches, emptySearches, skippedLines, from, to }: Insights): string {
  if (!from || !to) return 'The log holds no calls yet.';
  const [start, end] = [from, to].map((time) => time.slice(0, 16).replace('T', ' '));
  const skipped = skippedLines > 0 ? ` Lines skipped, as they are not call records: ${number(skippedLines)}.` : '';
  const searched = `Searches: ${number(searches)}, of which ${number(emptySearches)} found nothing.`;
  return `Calls from ${start} to ${end} UTC: ${number(calls)}. ${searched}${skipped}`;
}

function heading({ title, distinct, rows }: Ranking): string {
  return distinct > rows.length ? `${title} (${rows.length} of ${number(distinct)})` : title;
}

export function insightsText(insights: Insights): string {
  const sections = Object.values(insights.rankings).map((ranking) => {
    const width = number(ranking.rows[0]?.count ?? 0).length;
    const lines = ranking.rows.map(({ name, count }) => `  ${number(count).padStart(width)}  ${visible(name)}`);
    return `${heading(ranking)}\n${lines.join('\n') || '  None.'}`;
  });
  return `${[headline(insights), ...(insights.calls > 0 ? sections : [])].join('\n\n')}\n`;
}

function rankingChart(ranking: Ranking): string {
  const most = ranking.rows[0]?.count ?? 1;
  const row = ({ name, count }: Row): string =>
    `<tr><td style="--share:${((count / most) * 100).toFixed(1)}%"><bdi>${escapeMarkup(visible(name))}</bdi></td><td>${number(count)}</td></tr>`;
  const chart = ranking.rows.length > 0 ? `<table>${ranking.rows.map(row).join('\n')}</table>` : '<p>None.</p>';
  return `<section><h2>${heading(ranking)}</h2>${chart}</section>`;
}

function timelineChart({ periodHours, rows }: Insights['timeline']): string {
  if (rows.length < 2) return '';
  const most = Math.max(...rows.map(({ count }) => count));
  const period = { 1: 'hour', 24: 'day' }[periodHours] ?? `${periodHours / 24} days`;
  const bars = rows.map(({ name, count }, index) => {
    const height = (count / most) * 100;
    return `<rect x="${index + 0.1}" y="${100 - height}" width=".8" height="${height}"><title>${name}: ${number(count)}</title></rect>`;
  });
  return `<h2>Calls per ${period}</h2>
<svg class="timeline" viewBox="0 0 ${rows.length} 100" preserveAspectRatio="none" role="img" aria-label="Calls per ${period}">${bars.join('')}</svg>
<p class="axis"><span>${rows[0]?.name}</span><span>Peak: ${number(most)}</span><span>${rows.at(-1)?.name}</span></p>`;
}

/** One file with no script and nothing to load. */
export function insightsPage(insights: Insights): string {
  const title = 'What agents asked';
  return layout({
    title,
    language: 'en',
    head: `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta name="robots" content="noindex">
<style>${STYLES}</style>`,
    body: `<main>
<h1>${title}</h1>
<p>${headline(insights)}</p>
${timelineChart(insights.timeline)}
<div class="rankings">${Object.values(insights.rankings).map(rankingChart).join('\n')}</div>
</main>`,
  });
}
