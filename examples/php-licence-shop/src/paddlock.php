<?php

declare(strict_types=1);

/** @return array{int, ?array} The status and the body. The status is 0 when Paddlock did not answer. */
function postToPaddlock(string $path, array $body): array
{
    $context = stream_context_create(['http' => [
        'method' => 'POST',
        'header' => ['Authorization: Bearer ' . setting('PADDLOCK_API_TOKEN'), 'Content-Type: application/json'],
        'content' => json_encode($body, JSON_THROW_ON_ERROR),
        'timeout' => 10,
        'ignore_errors' => true,
    ]]);
    $stream = @fopen((getenv('PADDLOCK_URL') ?: 'http://127.0.0.1:8787') . $path, 'r', context: $context);
    if ($stream === false) {
        return [0, null];
    }
    $statusLine = stream_get_meta_data($stream)['wrapper_data'][0];
    return [(int) explode(' ', $statusLine)[1], json_decode(stream_get_contents($stream), true)];
}
