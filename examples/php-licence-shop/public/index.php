<?php

declare(strict_types=1);

require __DIR__ . '/../src/Licences.php';
require __DIR__ . '/../src/notices.php';
require __DIR__ . '/../src/paddlock.php';
require __DIR__ . '/../src/signature.php';

function setting(string $name): string
{
    return getenv($name) ?: throw new RuntimeException("Set $name");
}

function answer(int $status, array $body): void
{
    http_response_code($status);
    header('Content-Type: application/json');
    echo json_encode($body, JSON_THROW_ON_ERROR);
}

function text(array $input, string $name): string
{
    return is_string($input[$name] ?? null) ? trim($input[$name]) : '';
}

/** Your shop has a sign-in. In this one, each browser is an account. */
function account(): string
{
    session_start(['cookie_httponly' => true, 'cookie_samesite' => 'Lax', 'use_strict_mode' => true]);
    return $_SESSION['account'] ??= 'cus_' . bin2hex(random_bytes(12));
}

/** @return array<string, string> Paddle's price id for each name on sale. */
function prices(): array
{
    return json_decode(setting('SHOP_PRICES'), true, flags: JSON_THROW_ON_ERROR);
}

function showShop(Licences $licences): void
{
    $owned = $licences->ofAccount(account());
    require __DIR__ . '/../src/page.php';
}

function startCheckout(): void
{
    $account = account();
    $priceId = prices()[text($_POST, 'offer')] ?? null;
    if ($priceId === null || text($_POST, 'page') === '') {
        answer(400, ['error' => 'Choose an offer on the page.']);
        return;
    }
    $items = [['priceId' => $priceId, 'quantity' => 1]];
    [$status, $checkout] = postToPaddlock('/v1/checkouts', [
        // A second click on the same page is the same attempt, and so the same order.
        'attemptId' => hash('sha256', json_encode([$account, $priceId, bin2hex(text($_POST, 'page'))])),
        'account' => $account,
        'currency' => 'USD',
        'items' => $items,
    ]);
    if ($status === 200 || $status === 201) {
        answer(200, ['items' => $items, 'customData' => $checkout['customData']]);
    } elseif (isset($checkout['subscriptionId'])) {
        answer(409, ['error' => 'You already subscribe to this.']);
    } else {
        error_log("Paddlock answered $status to a checkout: " . ($checkout['detail'] ?? 'no reply'));
        answer(503, ['error' => 'The shop is closed for a moment. Please try again.']);
    }
}

function receiveNotice(Licences $licences): void
{
    $body = file_get_contents('php://input');
    if (!isSigned($body, $_SERVER, setting('PADDLOCK_NOTIFY_SECRET'))) {
        answer(401, ['error' => 'Bad signature']);
        return;
    }
    applyNotice($licences, json_decode($body, true, flags: JSON_THROW_ON_ERROR));
    http_response_code(204);
}

/** The plugin's question. It is a POST, which keeps keys out of access logs. */
function checkKey(Licences $licences): void
{
    $licence = $licences->withKey(strtoupper(text($_POST, 'key')));
    if ($licence === null) {
        answer(404, ['valid' => false]);
        return;
    }
    answer(200, [
        'valid' => $licence['valid'],
        'products' => (object) $licence['products'],
        'expiresAt' => $licence['expires_at'],
    ]);
}

// PHP answers 200 to an uncaught exception while it displays errors, and that would acknowledge a notice.
set_exception_handler(function (Throwable $error): void {
    error_log($error->getMessage());
    answer(500, ['error' => 'The shop failed.']);
});

$licences = new Licences(getenv('SHOP_DATABASE') ?: __DIR__ . '/../shop.db');
match ($_SERVER['REQUEST_METHOD'] . ' ' . parse_url($_SERVER['REQUEST_URI'], PHP_URL_PATH)) {
    'GET /' => showShop($licences),
    'POST /checkout' => startCheckout(),
    'POST /notices' => receiveNotice($licences),
    'POST /check' => checkKey($licences),
    default => answer(404, ['error' => 'Not found']),
};
