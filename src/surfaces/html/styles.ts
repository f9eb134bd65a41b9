/** Inline and on system fonts, so that a page needs one request and nothing shifts as it loads. */
export const STYLES = `
:root{color-scheme:light dark;--bg:#fdfdfb;--panel:#f3f3ee;--line:#dcdcd3;--text:#1d2322;--soft:#545e5c;--accent:#0a6a60;--on-accent:#fff;--bad:#a8261b;--mono:ui-monospace,SFMono-Regular,Menlo,Consolas,"DejaVu Sans Mono",monospace}
@media(prefers-color-scheme:dark){:root{--bg:#131818;--panel:#1c2424;--line:#323d3c;--text:#e4e9e7;--soft:#a2aeab;--accent:#62d3c3;--on-accent:#0b1f1c;--bad:#ff9a8f}}
*{box-sizing:border-box}
[hidden]{display:none!important}
html{-webkit-text-size-adjust:100%}
body{max-width:48rem;margin:0 auto;padding:1rem 1.25rem 3rem;background:var(--bg);color:var(--text);font:1.0625rem/1.65 system-ui,-apple-system,"Segoe UI",Roboto,sans-serif;overflow-wrap:break-word}
h1,h2,h3,h4,h5,h6{line-height:1.25;margin:1.9em 0 .55em;scroll-margin-top:1rem}
h1{font-size:clamp(1.75rem,5vw,2.35rem);letter-spacing:-.02em;margin-top:1.1em}
h2{font-size:1.4rem;letter-spacing:-.01em}
h3{font-size:1.12rem}
a{color:var(--accent);text-underline-offset:.18em}
:focus-visible{outline:2px solid var(--accent);outline-offset:2px}
img{max-width:100%;height:auto}
hr{border:0;border-top:1px solid var(--line);margin:2rem 0}
code{font:.875em var(--mono);background:var(--panel);padding:.12em .35em;border-radius:.3rem}
pre{background:var(--panel);border:1px solid var(--line);border-radius:.55rem;padding:.85rem 1rem;overflow-x:auto;line-height:1.5}
pre code{padding:0;background:none}
blockquote{margin:1.25rem 0;padding:0 1rem;border-left:3px solid var(--accent);color:var(--soft)}
table{display:block;overflow-x:auto;border-collapse:collapse;margin:1.25rem 0;font-size:.95em}
th,td{padding:.45rem .8rem;border-bottom:1px solid var(--line);text-align:start;vertical-align:top}
th{background:var(--panel)}
label{display:block;font-weight:600;margin:1rem 0 .3rem}
input,select,textarea,button{font:inherit;color:inherit}
input:not([type=checkbox],[type=radio]),select,textarea{width:100%;padding:.55rem .75rem;border:1px solid var(--soft);border-radius:.5rem;background:var(--bg)}
button,.button{display:inline-block;padding:.55rem 1.1rem;border:0;border-radius:.5rem;background:var(--accent);color:var(--on-accent);font-weight:600;text-decoration:none;cursor:pointer}
form>button{margin-top:1.25rem}
[role=alert],.error{color:var(--bad)}
small,.soft,.top,body>header,footer{color:var(--soft);font-size:.9rem}
body>header{display:flex;flex-wrap:wrap;gap:.25rem 1.5rem;justify-content:space-between;padding-bottom:.75rem;border-bottom:1px solid var(--line)}
body>header p{margin:0}
footer{margin-top:3rem;border-top:1px solid var(--line)}
.page{display:grid;grid-template-columns:minmax(0,1fr) auto}
.page>*{grid-column:1/-1}
.page>.top{grid-area:1/1;padding-bottom:.75rem;border-bottom:1px solid var(--line)}
.page>header.top{grid-area:1/2;padding-inline-start:1.5rem}
.row{display:flex;flex-wrap:wrap;gap:.25rem 1.1rem;list-style:none;margin:0;padding:0}
.trail{gap:.25rem .5rem}
.trail li+li::before{content:"›";margin-inline-end:.5rem}
.trail li:first-child a{color:var(--text);font-weight:700;text-decoration:none}
footer .row{margin:.75rem 0}
.pager{display:flex;gap:1.5rem;justify-content:space-between;margin-top:2.5rem}
.pager [rel=next]{margin-inline-start:auto;text-align:end}
.note{padding-inline-start:1.75rem;font-size:.9em}
.note>sup{float:inline-start;margin-inline:-1.75rem .4rem;font-weight:600}
.source{white-space:pre-wrap}
.cards{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(100%,17rem),1fr));gap:.75rem;list-style:none;padding:0}
.cards li{min-width:0;padding:.8rem 1rem;border:1px solid var(--line);border-radius:.55rem}
.cards a{font-weight:600}
.cards small{display:block;margin-top:.2rem;line-height:1.45}
`.replaceAll('\n', '');
