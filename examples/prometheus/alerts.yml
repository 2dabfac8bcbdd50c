# Alerts for `paddlock serve`. They expect its /metrics under the job name `paddlock`.
groups:
  - name: paddlock
    rules:
      - alert: PaddlockDown
        expr: up{job="paddlock"} == 0 or absent(up{job="paddlock"})
        for: 2m
        labels: { severity: page }
        annotations:
          summary: A node is down or frozen, or refuses the scrape's token.

      - alert: PaddlockStorageDown
        expr: paddlock_storage_up == 0
        for: 1m
        labels: { severity: page }
        annotations:
          summary: The database is down, full, read-only or locked. The log has the cause.

      - alert: PaddlockWebhooksNotStored
        expr: sum by (job) (increase(paddlock_webhooks_total{outcome=~"unavailable|internal"}[5m])) > 0
        for: 6m
        labels: { severity: page }
        annotations:
          summary: Webhooks keep failing to reach the database. Paddle retries a live one for three days.

      - alert: PaddlockWebhooksTurnedAway
        expr: sum by (job) (increase(paddlock_webhooks_total{outcome=~"lock_timeout|overloaded"}[5m])) > 0
        for: 6m
        labels: { severity: warn }
        annotations:
          summary: A host is holding an order's mutex, or the database is too slow.

      - alert: PaddlockBadSignatures
        expr: sum by (job) (increase(paddlock_signature_failures_total[15m])) > 2
        labels: { severity: warn }
        annotations:
          summary: A wrong or rotated secret, a drifting clock, or a proxy that rewrites bodies. The log names which.

      - alert: PaddlockUnreadableEvent
        expr: sum by (job) (increase(paddlock_webhooks_total{outcome="failed"}[1h])) > 0
        labels: { severity: warn }
        annotations:
          summary: Paddle sent something that Paddlock cannot read. Upgrade, and retry the event while its body is kept.

      # Make the day longer if your shop has quieter ones.
      - alert: PaddlockNoWebhooks
        expr: sum by (job) (increase(paddlock_webhooks_total{outcome=~"applied|repeated|waiting|ignored"}[1h])) == 0
        for: 1d
        labels: { severity: warn }
        annotations:
          summary: Paddle cannot reach you, or the destination is switched off.

      - alert: PaddlockSaleWaiting
        expr: max by (job) (paddlock_oldest_waiting_event_age_seconds) > 900
        labels: { severity: warn }
        annotations:
          summary: Money has come that no order claims.

      - alert: PaddlockNoticesLate
        expr: max by (job) (paddlock_oldest_undelivered_notice_age_seconds) > 300
        labels: { severity: page }
        annotations:
          summary: A handler or the notify URL is failing.
