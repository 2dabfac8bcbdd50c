<?php

/** @var array $owned The account's licences. */

$paddle = ['environment' => setting('PADDLE_ENVIRONMENT'), 'token' => setting('PADDLE_CLIENT_TOKEN')];
$paddleJsUrl = getenv('PADDLE_JS_URL') ?: 'https://cdn.paddle.com/paddle/v2/paddle.js';
?>
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Licence shop</title>

<h1>Buy a licence</h1>
<form>
  <input type="hidden" name="page" value="<?= bin2hex(random_bytes(16)) ?>">
  <?php foreach (array_keys(prices()) as $offer) : ?>
    <button name="offer" value="<?= htmlspecialchars("$offer") ?>"><?= htmlspecialchars("$offer") ?></button>
  <?php endforeach ?>
  <p role="alert"></p>
</form>

<h2>Your keys</h2>
<ul>
  <?php foreach ($owned as ['key' => $key, 'valid' => $valid, 'expires_at' => $expiresAt]) : ?>
    <li>
      <code><?= htmlspecialchars($key) ?></code>
      <?= $valid ? htmlspecialchars($expiresAt ? 'until ' . substr($expiresAt, 0, 10) : 'for good') : 'ended' ?>
    </li>
  <?php endforeach ?>
</ul>

<script src="<?= htmlspecialchars($paddleJsUrl) ?>"></script>
<script>
  const { environment, token } = <?= json_encode($paddle, JSON_HEX_TAG) ?>;
  if (environment === 'sandbox') Paddle.Environment.set('sandbox');
  Paddle.Initialize({ token, eventCallback: ({ name }) => name === 'checkout.closed' && location.reload() });

  document.forms[0].addEventListener('submit', async (event) => {
    event.preventDefault();
    const body = new FormData(event.target, event.submitter);
    const checkout = await (await fetch('/checkout', { method: 'POST', body })).json();
    document.querySelector('[role=alert]').textContent = checkout.error ?? '';
    if (!checkout.error) Paddle.Checkout.open(checkout);
  });
</script>
</html>
