<?php

declare(strict_types=1);

// Two notices issue a key. Every notice carries the whole state of its order or subscription, so all
// the others do one thing: copy that state to the key. That covers renewals, plan changes, refunds,
// disputes, moves and revocations alike.

function applyNotice(Licences $licences, array $notice): void
{
    if ($notice['type'] === 'case.opened') {
        return;
    }
    $subject = $notice['subscription'] ?? $notice['order'];
    $licences->unlessSeen($subject['id'], $notice['sequence'], fn () => isset($notice['subscription'])
        ? followSubscription($licences, $subject, $notice['type'] === 'subscription.activated')
        : followOrder($licences, $subject, $notice['type'] === 'order.paid'));
}

function followOrder(Licences $licences, array $order, bool $isNew): void
{
    // What recurs is on the subscription's key.
    $items = array_filter($order['items'], fn (array $item) => !$item['recurring']);
    if ($items === []) {
        return;
    }
    // A key from before Paddlock is filed under Paddle's id of the sale.
    $sales = [$order['id'], ...array_column($order['payments'], 'transactionId')];
    $grants = in_array($order['status'], ['paid', 'partially_refunded'], true);
    $licences->update($sales, $order['account'], $items, $grants, expiresAt: null, mayIssue: $isNew);
}

function followSubscription(Licences $licences, array $subscription, bool $isNew): void
{
    // A subscription that moved from Classic to Billing keeps its key, and the Billing one speaks for it.
    if ($subscription['continuedBy'] !== null) {
        return;
    }
    $sales = array_filter([$subscription['id'], $subscription['continues']]);
    $until = $subscription['accessUntil'];
    $licences->update($sales, $subscription['account'], $subscription['items'], $until !== null, $until, $isNew);
}
