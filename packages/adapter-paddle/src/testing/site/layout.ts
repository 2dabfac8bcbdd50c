import { served } from './pages.ts';

const STYLE = `
:root { color-scheme: light dark; --ink: light-dark(#1b1d22, #e9eaee); --quiet: light-dark(#5c6370, #a3a9b5);
  --paper: light-dark(#fff, #1d1f25); --desk: light-dark(#f3f4f7, #121317); --line: light-dark(#d5d8df, #3a3e48);
  --accent: light-dark(#2752d6, #8fabff); --bad: light-dark(#b3261e, #ff9a92); }
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0; padding: 1.5rem 1rem; font: 16px/1.45 system-ui, sans-serif; color: var(--ink); background: var(--desk); }
main { max-width: 58rem; margin: auto; }
h1 { font-size: 1.5rem; margin: 0 0 .25rem; }
h2 { font-size: 1.1rem; margin: 0; }
p { margin: .4rem 0; }
a { color: var(--accent); }
small, .quiet { color: var(--quiet); }
[role=alert] { color: var(--bad); }
.card { background: var(--paper); border: 1px solid var(--line); border-radius: 12px; padding: 1.1rem; margin: .8rem 0; }
.row { display: flex; flex-wrap: wrap; gap: .6rem; align-items: end; margin-top: .6rem; }
.spread { display: flex; justify-content: space-between; align-items: baseline; gap: 1rem; }
.grid { display: grid; grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr)); gap: 0 .8rem; }
.field { flex: 1 1 6rem; }
label { display: block; font-size: .85rem; color: var(--quiet); }
input, select, button { font: inherit; color: inherit; padding: .5rem .7rem; border: 1px solid var(--line); border-radius: 8px; background: var(--paper); }
input, select { width: 100%; height: 2.6rem; }
button { cursor: pointer; }
button:disabled { opacity: .5; cursor: default; }
.main { background: var(--accent); border-color: var(--accent); color: var(--paper); font-weight: 600; }
body:has(.overlay) { background: #0009; }
.overlay { max-width: 27rem; margin: auto; }
`;

/** For every page's script. Whatever it shows goes in as text, so no value can become markup. */
const HELPERS = `
const $ = (id) => document.getElementById(id);
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}
async function ask(path, body) {
  const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const reply = await fetch(path, body === undefined ? {} : post);
  const json = await reply.json();
  if (!reply.ok) throw new Error(json.error);
  return json;
}
let queue = Promise.resolve();
function inTurn(work) {
  queue = queue.then(() => { $('problem').textContent = ''; }).then(work).catch((error) => { $('problem').textContent = error.message; });
}
`;

/** Takes fixed text only. The markup needs an element `#problem`, where `inTurn` shows what failed. */
export function fixedPage(title: string, markup: string, script: string): Response {
  return served(
    'text/html; charset=utf-8',
    `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title><link rel="icon" href="data:,"><style>${STYLE}</style>${markup}<script type="module">${HELPERS}${script}</script></html>`,
  );
}
