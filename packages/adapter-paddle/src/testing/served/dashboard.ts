import { fixedPage } from '../site/layout.ts';

const MARKUP = `<main>
<h1>Fake Paddle</h1>
<p class="quiet">Its date is <strong id="now"></strong>. <span id="webhooks"></span></p>
<div class="row"><button data-days="1">A day later</button><button data-days="7">A week later</button><button data-days="31">A month later</button></div>
<p id="problem" role="alert"></p>
<div id="subscriptions"></div>
</main>`;

const SCRIPT = `
let shown;
const steer = (path, body) => () => inTurn(() => ask(path, body).then(show));

function card({ id, email, items, status, dueAt, scheduled }) {
  const button = (label, path, body) => element('button', { onclick: steer(path, body) }, label);
  const toDue = (label, outcome) => button(label, '/fake/advance', { subscriptionId: id, outcome });
  const renews = (status === 'active' || status === 'trialing') && !scheduled;
  const buttons = [
    renews && toDue('Renew', 'paid'),
    renews && toDue('Fail renewal', 'failed'),
    scheduled && toDue('Skip to the ' + scheduled),
    status === 'past_due' && button('Retry the card', '/fake/billing/recover', [id]),
    status !== 'canceled' && button('Cancel now', '/fake/billing/cancel', [id, { effectiveFrom: 'immediately' }]),
  ];
  const until = dueAt ? ' until ' + dueAt.slice(0, 10) : '';
  return element('section', { className: 'card' },
    element('h2', {}, email),
    element('p', {}, items + ', ' + status.replace('_', ' ') + until),
    element('small', {}, id),
    element('div', { className: 'row' }, ...buttons.filter(Boolean)));
}

async function show() {
  const state = await ask('/fake/state');
  $('now').textContent = state.now.slice(0, 10);
  $('webhooks').textContent = state.failure ? state.undelivered + ' webhooks wait: ' + state.failure : 'Every webhook has been delivered.';
  // Drawn again only on a change, so that no button vanishes under a click.
  if (shown === JSON.stringify(state.subscriptions)) return;
  shown = JSON.stringify(state.subscriptions);
  $('subscriptions').replaceChildren(...(state.subscriptions.length ? state.subscriptions.map(card) : ['Nobody has subscribed yet.']));
}

for (const button of document.querySelectorAll('[data-days]')) button.onclick = steer('/fake/advance', { days: Number(button.dataset.days) });
inTurn(show);
setInterval(() => show().catch(() => {}), 1000);
`;

export function dashboardPage(): Response {
  return fixedPage('Fake Paddle', MARKUP, SCRIPT);
}
