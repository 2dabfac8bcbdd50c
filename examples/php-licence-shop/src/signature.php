<?php

declare(strict_types=1);

const TOLERANCE_SECONDS = 300;

/** Standard Webhooks, written out so that the shop needs no Composer. `$body` must be the bytes as they came. */
function isSigned(string $body, array $server, string $secret): bool
{
    $id = $server['HTTP_WEBHOOK_ID'] ?? '';
    $timestamp = $server['HTTP_WEBHOOK_TIMESTAMP'] ?? '';
    $key = base64_decode(preg_replace('/^whsec_/', '', $secret), true)
        ?: throw new RuntimeException('PADDLOCK_NOTIFY_SECRET must be whsec_ and then base64');
    if (abs(time() - (int) $timestamp) > TOLERANCE_SECONDS) {
        return false;
    }
    $expected = 'v1,' . base64_encode(hash_hmac('sha256', "$id.$timestamp.$body", $key, true));
    foreach (explode(' ', $server['HTTP_WEBHOOK_SIGNATURE'] ?? '') as $signature) {
        if (hash_equals($expected, $signature)) {
            return true;
        }
    }
    return false;
}
