import { fixedPage } from '@paddlock/adapter-paddle/testing';

const MARKUP = `<script src="/paddle.js"></script><main>
<h1>A small shop</h1>
<p class="quiet">It sells through Paddlock and a fake Paddle, so no money moves. Try the coupon WELCOME.</p>
<p id="access" role="status"></p>
<p id="problem" role="alert"></p>
<div id="plans" class="grid"></div>
<div id="billing"></div>
<p><a id="console" target="_blank">See this account in the console</a> <small>Sign in with the token from your terminal.</small></p>
</main>`;

const SCRIPT = `
Paddle.Initialize({ token: 'test_fake', eventCallback: ({ name }) => name === 'checkout.completed' && Paddle.Checkout.close() });
const title = (name) => name[0].toUpperCase() + name.slice(1);
const day = (at) => new Date(at).toLocaleDateString('en', { dateStyle: 'medium' });
const button = (label, act, className = '') => element('button', { className, onclick: () => inTurn(() => act().then(show)) }, label);
let shown;

async function change(choice) {
  const { now, recurring } = await ask('/shop/preview', choice);
  if (confirm('You pay ' + now.formatted + ' now, and then ' + recurring.formatted + ' a month.')) await ask('/shop/change', choice);
}

function planCard({ plan, total }, held) {
  let action = button('Buy ' + title(plan), async () => Paddle.Checkout.open((await ask('/shop/checkout', { plan })).open), 'main');
  if (held) action = button('Switch to ' + title(plan), () => change({ id: held.id, plan }));
  if (held?.plan === plan) action = element('button', { disabled: true }, 'Your plan');
  return element('section', { className: 'card' },
    element('h2', {}, title(plan)),
    element('p', {}, total.formatted + ' a seat each month'),
    element('div', { className: 'row' }, action));
}

function subscriptionCard({ id, nextCharge, card }) {
  return element('section', { className: 'card' },
    element('h2', {}, 'Your subscription'),
    element('p', {}, nextCharge ? 'Next charge: ' + nextCharge.formatted + ' on ' + day(nextCharge.at) : 'No further charge'),
    element('p', {}, card ? title(card.brand) + ' ending in ' + card.last4 : ''),
    element('div', { className: 'row' },
      button('Update card', async () => Paddle.Checkout.open({ transactionId: (await ask('/shop/card', { id })).transactionId })),
      button('Cancel now', () => ask('/shop/cancel', { id }))));
}

function invoiceRow({ orderId, at, charged, status, hasPdf }) {
  const link = hasPdf ? element('a', { href: '/shop/invoices/' + orderId, target: '_blank' }, 'PDF') : '';
  return element('p', { className: 'spread' }, day(at) + ', ' + charged.formatted + ', ' + status.replace('_', ' '), link);
}

async function show() {
  const state = await ask('/shop/state');
  // Drawn again only on a change, so that no button vanishes under a click.
  if (shown === JSON.stringify(state)) return;
  shown = JSON.stringify(state);
  const { access, prices, billing } = state;
  const held = billing.subscriptions.find(({ status }) => status !== 'canceled');
  const gets = [access.seats > 1 && access.seats + ' seats', 'up to ' + access.limits.projects + ' project' + (access.limits.projects > 1 ? 's' : ''), ...access.features];
  $('access').textContent = 'You are on ' + title(access.plan) + ': ' + gets.filter(Boolean).join(', ') + '.';
  $('plans').replaceChildren(...prices.map((price) => planCard(price, held)));
  const invoices = element('section', { className: 'card' }, element('h2', {}, 'Invoices'), ...billing.invoices.map(invoiceRow));
  $('billing').replaceChildren(held ? subscriptionCard(held) : '', billing.invoices.length > 0 ? invoices : '');
  $('console').href = state.console;
}

inTurn(show);
setInterval(() => show().catch(() => {}), 700);
`;

export function shopPage(): Response {
  return fixedPage('A small shop', MARKUP, SCRIPT);
}
