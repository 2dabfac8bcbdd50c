import { COUNTRIES } from '../billing/countries.ts';
import { fixedPage } from './layout.ts';

const MARKUP = `<main class="card overlay">
<div class="spread"><h1>Fake checkout</h1><button type="button" id="close">Close</button></div>
<p class="quiet">No money moves. Never type a real card.</p>
<form id="form" hidden>
  <div id="lines"></div>
  <div id="buyer">
    <div class="row">
      <div class="field"><label for="country">Country</label><select id="country">${Object.keys(COUNTRIES)
        .map((code) => `<option>${code}</option>`)
        .join('')}</select></div>
      <div class="field" id="coupons"><label for="coupon">Coupon</label><input id="coupon" autocomplete="off"></div>
      <button type="button" id="update">Update</button>
    </div>
  </div>
  <div id="totals" class="card" aria-live="polite"></div>
  <div class="row"><div class="field"><label for="email">Email</label><input id="email" type="email" required></div></div>
  <div class="row"><div class="field"><label for="card">Card number</label>
    <input id="card" value="4242 4242 4242 4242" inputmode="numeric" autocomplete="off" required></div></div>
  <p><small>4242 4242 4242 4242 and 5555 5555 5555 4444 pay. 4000 0000 0000 0002 is declined.</small></p>
  <div class="row"><button class="main field" id="pay">Pay</button></div>
</form>
<p id="done" role="status"></p>
<p id="problem" role="alert"></p>
</main>`;

const SCRIPT = `
const opening = JSON.parse(decodeURIComponent(location.hash.slice(1)));
const tell = (name, data) => parent.postMessage({ name, data }, '*');
let transactionId;

const typed = () => ({
  transactionId,
  country: $('country').value,
  coupon: $('coupon').value,
  seats: [...$('lines').querySelectorAll('input')].map((input) => Number(input.value)),
});

function showTotals({ totals }) {
  const row = ([name, amount]) => element('p', { className: 'spread' }, element('span', {}, name), element('strong', {}, amount));
  $('totals').replaceChildren(...totals.map(row));
}

function showLine({ name, quantity, seats, fixed }, index) {
  const id = 'seats-' + index;
  const input = element('input', { id, type: 'number', value: quantity, min: seats.minimum, max: seats.maximum, disabled: fixed, required: true });
  const field = element('div', { className: 'field' }, element('label', { htmlFor: id }, 'Seats'), input);
  return element('div', { className: 'row' }, element('h2', { style: 'flex: 3 1 9rem; align-self: center' }, name), field);
}

async function open() {
  const state = await ask('/checkout/open', opening).catch((error) => {
    parent.postMessage({ name: 'checkout.error', type: 'api_error', code: 'bad_request', detail: error.message }, '*');
    throw error;
  });
  transactionId = state.event.transaction_id;
  $('lines').replaceChildren(...state.lines.map(showLine));
  $('email').value = state.email ?? '';
  $('email').readOnly = state.ofSubscription || (Boolean(state.email) && opening.settings.allowLogout === false);
  $('country').value = state.country;
  $('coupon').value = state.coupon ?? '';
  $('coupons').hidden = opening.settings.showAddDiscounts === false;
  $('buyer').hidden = state.ofSubscription;
  if (state.savesCard) $('pay').textContent = 'Save card';
  showTotals(state);
  $('form').hidden = false;
  tell('checkout.loaded', state.event);
  if (state.problem) throw new Error(state.problem);
}

async function update() {
  if ($('form').hidden) return;
  const state = await ask('/checkout/update', typed());
  showTotals(state);
  tell('checkout.updated', state.event);
}

async function pay() {
  if ($('form').hidden) return;
  const state = await ask('/checkout/pay', { ...typed(), email: $('email').value, card: $('card').value });
  showTotals(state);
  if (state.event.status !== 'completed') {
    tell('checkout.payment.failed', state.event);
    throw new Error('Your card was declined.');
  }
  $('form').hidden = true;
  $('done').textContent = state.savesCard ? 'Your card is saved.' : 'Paid. Thank you.';
  tell('checkout.completed', state.event);
}

$('close').onclick = () => tell('checkout.closed');
$('update').onclick = $('country').onchange = () => inTurn(update);
$('form').onsubmit = (event) => {
  event.preventDefault();
  inTurn(pay);
};
inTurn(open);
`;

export function checkoutPage(): Response {
  return fixedPage('Fake checkout', MARKUP, SCRIPT);
}

/** What a seller's default payment link is: a page that loads Paddle.js, which opens the transaction in `?_ptxn=`. */
export function paymentLinkPage(): Response {
  const markup =
    '<script src="/paddle.js"></script><main><h1>Fake Paddle</h1><p id="problem">When the checkout is done, go back to the app.</p></main>';
  return fixedPage('Fake Paddle', markup, "Paddle.Initialize({ token: 'test_fake' });");
}
