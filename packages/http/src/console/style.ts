const THEME = `
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --card: #fff; --sunken: #f0f2f5; --line: #e3e6eb; --edge: #c5cad4;
  --ink: #161a23; --faint: #5b6475; --link: #3149c4; --accent: #3b55d9; --danger: #c2262e;
  --good: #136c42; --good-wash: #e3f5eb; --warn: #855200; --warn-wash: #fdf1d7; --bad: #b0212a; --bad-wash: #fde8e8;
  --applied: #4a63e0; --repeated: #b7c2f5; --ignored: #9aa2b1; --waiting: #eba417; --failed: #dc3d43;
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "Liberation Mono", monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0e1015; --card: #171a21; --sunken: #20242e; --line: #282d38; --edge: #454c5c;
    --ink: #e9ebf0; --faint: #9ba3b4; --link: #9fb0ff; --accent: #4a63e0;
    --good: #6fd6a0; --good-wash: #142e23; --warn: #f2c261; --warn-wash: #33290f; --bad: #ff9a9e; --bad-wash: #3a1a1e;
    --applied: #7187f5; --repeated: #3d4884; --ignored: #6b7385;
  }
}
.good { --tone: var(--good); --wash: var(--good-wash); }
.warn, .sandbox { --tone: var(--warn); --wash: var(--warn-wash); }
.bad { --tone: var(--bad); --wash: var(--bad-wash); }
.plain { --tone: var(--faint); --wash: var(--sunken); }
.live { --tone: #fff; --wash: #136c42; }
.applied { --series: var(--applied); } .repeated { --series: var(--repeated); } .ignored { --series: var(--ignored); }
.waiting { --series: var(--waiting); } .failed { --series: var(--failed); }

* { box-sizing: border-box; margin: 0; min-width: 0; }
html { scroll-padding-top: 48px; }
body {
  background: var(--page); color: var(--ink); overflow-wrap: anywhere;
  font: 0.875rem/1.5 Inter, -apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, Helvetica, Arial, sans-serif;
}
h1 { font-size: 1.5rem; line-height: 1.25; letter-spacing: -0.02em; font-weight: 650; }
h2 { font-size: 0.9375rem; font-weight: 600; }
b, strong { font-weight: 600; }
a { color: var(--link); text-decoration: none; }
a:hover, .empty a { text-decoration: underline; }
small { display: block; color: var(--faint); font-size: 0.8125rem; }
code, .id { font: 0.8125rem var(--mono); }
time, .money, .short { white-space: nowrap; font-variant-numeric: tabular-nums; }
.money small { display: inline; font-size: 0.6875rem; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
`;

const FRAME = `
.button.skip { position: fixed; top: -60px; left: 12px; z-index: 3; }
.button.skip:focus { top: 8px; }
.environment {
  position: sticky; top: 0; z-index: 2; padding: 4px 12px; text-align: center; font-size: 0.75rem;
  color: var(--tone); background: var(--wash);
}
.top { background: var(--card); border-bottom: 1px solid var(--line); }
.bar, .top > nav, main, footer { max-width: 1168px; margin-inline: auto; padding-inline: 24px; }
.bar { display: flex; align-items: center; gap: 12px 32px; padding-block: 12px 0; }
.bar search { flex: 1; max-width: 480px; }
.bar search input { background: var(--page); border-color: var(--line); }
.bar > form { display: flex; align-items: center; gap: 4px; margin-inline: auto -14px; }
.actor { color: var(--faint); max-width: 24vw; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.brand { display: flex; min-height: 44px; flex: none; align-items: center; gap: 10px; color: inherit; font-size: 1.0625rem; font-weight: 650; letter-spacing: -0.02em; }
.brand:hover, .top nav a:hover, .tabs a:hover, .button:hover, .tile:hover { text-decoration: none; }
.top > nav { display: flex; gap: 24px; }
.top nav a { min-width: 44px; padding: 12px 0; text-align: center; color: var(--faint); font-weight: 500; white-space: nowrap; }
.top nav a:hover, .top nav [aria-current] { color: var(--ink); }
.top nav [aria-current] { box-shadow: 0 2px 0 var(--accent); }
main, .stack { display: grid; gap: 20px; align-content: start; }
main { padding-top: 28px; }
footer { padding-block: 24px 40px; color: var(--faint); font-size: 0.75rem; }
.heading { display: flex; flex-wrap: wrap; align-items: end; justify-content: space-between; gap: 12px; }
.heading > .badge { font-size: 0.875rem; padding: 4px 12px; }
.kind { color: var(--faint); font-weight: 500; }
.faint { color: var(--faint); }
.lead { color: var(--faint); margin-top: 4px; }
.columns { display: grid; grid-template-columns: 1fr 400px; gap: 20px; align-items: start; }
.halves { display: grid; grid-template-columns: 1fr 1fr; gap: 20px; }
.lone { max-width: 440px; padding-top: 14vh; }
.lone .brand { justify-self: center; }
.lone .button { width: 100%; }
`;

const BLOCKS = `
.card, .tile { background: var(--card); border: 1px solid var(--line); border-radius: 10px; box-shadow: 0 1px 2px #0000000a; }
.card > header + table th { padding-top: 2px; }
.card > header { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 6px 16px; padding: 16px 20px 12px; }
.padded { display: grid; gap: 18px; padding: 24px; }
.padded .facts { padding: 0; }
.narrow { max-width: 680px; }
.narrow .card { box-shadow: none; }
.tiles { display: grid; grid-template-columns: repeat(5, 1fr); gap: 12px; }
.tile { display: grid; gap: 2px; align-content: start; padding: 14px 18px; color: inherit; }
a.tile:hover { border-color: var(--edge); }
.tile.wide { grid-column: span 2; }
.tile span { display: flex; align-items: center; justify-content: space-between; font-weight: 500; }
a.tile span::after { content: ""; width: 8px; height: 8px; border-radius: 50%; background: var(--tone); box-shadow: 0 0 0 3px var(--wash); }
.tile.warn { --tone: var(--waiting); } .tile.bad { --tone: var(--failed); } .tile.good { --tone: #2ba36b; }
.tile strong, .figures dd { font-size: 1.625rem; line-height: 1.3; font-weight: 600; letter-spacing: -0.02em; }
.figures { display: flex; flex-wrap: wrap; gap: 8px 40px; padding: 0 20px 12px; }
.figures dd { font-size: 1.25rem; }
dt { color: var(--faint); }
.facts { padding: 0 20px 10px; }
.facts > div { display: grid; grid-template-columns: 104px 1fr; gap: 8px; align-items: baseline; padding: 8px 0; }
.facts > div + div { border-top: 1px solid var(--line); }
.columns .facts :is(code, .id) { font-size: 0.75rem; }
.badge { display: inline-block; padding: 1px 9px; border-radius: 99px; color: var(--tone); background: var(--wash); font-size: 0.75rem; font-weight: 600; white-space: nowrap; }
.banner { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 8px 20px; padding: 12px 20px; border-radius: 10px; color: var(--tone); background: var(--wash); }
.banner > p { flex: 1 1 320px; }
.banner.plain { color: var(--ink); border: 1px solid var(--line); }
.empty { padding: 40px 20px 44px; text-align: center; }
.empty strong { font-size: 0.9375rem; }
.empty p { max-width: 560px; margin: 4px auto 0; color: var(--faint); }
.tabs { display: flex; flex-wrap: wrap; padding: 3px; border-radius: 9px; background: var(--sunken); border: 1px solid var(--line); }
.tabs a { min-width: 44px; padding: 12px; text-align: center; border-radius: 6px; color: var(--faint); font-weight: 500; }
.tabs [aria-current] { color: var(--ink); background: var(--card); box-shadow: 0 1px 2px #00000022; }
.pager { display: flex; justify-content: end; gap: 8px; padding: 12px 20px; border-top: 1px solid var(--line); }

table { width: 100%; border-collapse: collapse; }
th, td { padding: 10px 12px; text-align: left; vertical-align: baseline; }
th { color: var(--faint); font-size: 0.75rem; font-weight: 500; white-space: nowrap; }
td { border-top: 1px solid var(--line); }
td > div { min-width: 64px; }
:is(th, td):first-child { padding-left: 20px; }
:is(th, td):last-child { padding-right: 20px; }
td > div > time { color: var(--faint); }
.right { text-align: right; }

.chart { padding: 4px 20px 0; }
.more summary { margin-left: 20px; }
.chart svg { display: block; overflow: visible; width: calc(100% - 36px); margin-left: 36px; }
.chart line { stroke: var(--line); shape-rendering: crispEdges; }
.chart text { fill: var(--faint); font-size: 0.6875rem; }
.chart rect { fill: var(--series); }
.chart g:hover rect { opacity: 0.75; }
summary { width: fit-content; padding-block: 13px; color: var(--faint); font-size: 0.75rem; cursor: pointer; }
.legend { display: flex; flex-wrap: wrap; gap: 2px 14px; padding: 0; list-style: none; color: var(--faint); font-size: 0.75rem; }
.legend li::before { content: ""; display: inline-block; width: 9px; height: 9px; margin-right: 6px; border-radius: 2px; background: var(--series); }

.timeline { padding: 0 20px 8px; list-style: none; }
.timeline li { display: grid; grid-template-columns: 72px 1fr; }
.timeline .day { display: block; padding: 4px 0 10px; color: var(--faint); font-size: 0.75rem; font-weight: 600; }
.timeline li > time { padding-top: 2px; color: var(--faint); font-size: 0.75rem; }
.timeline li > div { position: relative; padding: 0 0 14px 20px; border-left: 1px solid var(--line); }
.timeline li:last-child > div { border-color: transparent; }
.timeline li > div::before { content: ""; position: absolute; top: 6px; left: -5px; width: 9px; height: 9px; border-radius: 50%; background: var(--dot); box-shadow: 0 0 0 4px var(--card); }
.timeline .paddle { --dot: var(--applied); } .timeline .app { --dot: #2ba36b; }
.timeline .paddlock { --dot: var(--waiting); } .timeline .person { --dot: var(--ink); }
.detail { color: var(--faint); font-size: 0.8125rem; }
.detail form { margin-top: 6px; }
`;

const FORMS = `
form { display: grid; gap: 14px; }
form > .button { justify-self: start; }
.right > div > form > .button { justify-self: end; }
input, button, select { font: inherit; color: inherit; accent-color: var(--accent); }
.field input, search input, select { width: 100%; min-height: 44px; padding: 7px 12px; border: 1px solid var(--edge); border-radius: 8px; background: var(--card); }
input::placeholder { color: var(--faint); }
.field { display: grid; gap: 4px; }
.field span { font-weight: 500; }
.filters { display: flex; gap: 8px; }
.filters .button { flex: none; }
fieldset { padding: 0; border: 0; }
legend { padding: 0; font-weight: 500; }
.option { display: flex; align-items: center; gap: 10px; min-height: 44px; cursor: pointer; }
.option input { flex: none; width: 20px; height: 20px; }
.effect { padding: 14px 18px; border-radius: 10px; background: var(--sunken); }
.effect ul { margin-top: 4px; padding-left: 18px; }
.buttons { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; }
small + .buttons { margin-top: 8px; }
.button { display: inline-flex; align-items: center; justify-content: center; min-width: 44px; min-height: 44px; padding: 6px 14px; border: 1px solid var(--edge); border-radius: 8px; background: var(--card); color: var(--ink); font-weight: 500; text-align: center; white-space: nowrap; cursor: pointer; }
.button:hover { filter: brightness(0.95); }
.primary, .danger { border-color: transparent; background: var(--accent); color: #fff; }
.danger { background: var(--danger); }
.quiet { flex: none; border-color: transparent; background: none; }
.quiet:hover { background: var(--sunken); }
`;

const NARROW = `
@media (max-width: 960px) {
  .columns, .halves { grid-template-columns: 1fr; }
  .columns > :last-child { order: -1; }
  .tiles { grid-template-columns: repeat(auto-fit, minmax(150px, 1fr)); }
}
@media (max-width: 820px) {
  .bar, .top > nav, main, footer { padding-inline: 14px; }
  .bar { flex-wrap: wrap; column-gap: 12px; }
  .bar search { order: 1; flex-basis: 100%; max-width: none; }
  .top > nav { display: grid; grid-template-columns: repeat(3, 1fr); gap: 0; }
  .tabs, .filters { width: 100%; }
  .tabs a { flex: 1 0 30%; }
  .padded { padding: 16px; }
  h1 { font-size: 1.125rem; }
  input, select { font-size: 1rem; }
  a.tile:first-child { grid-column: 1 / -1; }
  .figures { column-gap: 24px; }
  thead { display: none; }
  table, tbody, tr { display: block; }
  tr { padding: 10px 20px; }
  tr + tr, header + table tr { border-top: 1px solid var(--line); }
  tr td:nth-child(n) { display: grid; grid-template-columns: 84px 1fr; align-items: baseline; padding: 3px 0; border: 0; text-align: left; }
  td::before { content: attr(data-label); color: var(--faint); font-size: 0.75rem; }
  tr td:has(> div:empty) { display: none; }
  .short { white-space: normal; }
  .right > div > form > .button { justify-self: start; }
}
`;

/** Under a finger, every link is as large as a button. One inside a sentence grows without moving its line. */
const TOUCH = `
@media (max-width: 820px), (pointer: coarse) {
  main a:not(.button, .tile, .brand, .tabs a) { display: inline-block; min-width: 44px; padding-block: 12px; line-height: 20px; }
  main p a:not(.button, .tile, .brand, .tabs a) { margin-block: -12px; }
  main a + :is(small, div) { margin-top: -10px; }
}
`;

export const STYLE = THEME + FRAME + BLOCKS + FORMS + NARROW + TOUCH;
