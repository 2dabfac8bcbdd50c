import { SECOND_MS } from '@paddlock/domain/ports';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';

const BUCKETS_SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15];
const OUTCOMES = [
  'applied',
  'repeated',
  'waiting',
  'ignored',
  'failed',
  'lock_timeout',
  'overloaded',
  'unavailable',
  'internal',
];

/** What /metrics reports. A host can add its own to `registry`. */
export class Metrics {
  readonly registry = new Registry();

  private readonly webhooks = new Counter({
    name: 'paddlock_webhooks_total',
    help: 'Deliveries, by what became of the event or by the code of the refusal',
    labelNames: ['provider', 'outcome'],
    registers: [this.registry],
  });

  private readonly signatureFailures = new Counter({
    name: 'paddlock_signature_failures_total',
    help: 'Deliveries with a missing, wrong or stale signature',
    labelNames: ['provider'],
    registers: [this.registry],
  });

  private readonly webhookDuration = this.histogram('webhook_duration', 'Time to answer a delivery', [
    'provider',
  ]);
  private readonly requestDuration = this.histogram('request_duration', 'Time to answer other requests', [
    'method',
    'route',
    'status',
  ]);
  private readonly lockWait = this.histogram('lock_wait', 'Time taken by changes that found a lock held', []);
  private readonly storageUp = this.gauge('storage_up', '1 when storage answers and takes writes');
  private readonly waitingAge = this.gauge(
    'oldest_waiting_event_age_seconds',
    'Age of the oldest waiting event, or 0',
  );
  private readonly undeliveredAge = this.gauge(
    'oldest_undelivered_notice_age_seconds',
    'Age of the oldest undelivered notice, or 0',
  );

  /** Starts a provider's series at zero, so that an alert on their rate sees the first of each. */
  expect(provider: string): void {
    for (const outcome of OUTCOMES) this.webhooks.inc({ provider, outcome }, 0);
    this.signatureFailures.inc({ provider }, 0);
  }

  webhookAnswered(provider: string, outcome: string, durationMs: number): void {
    this.webhooks.inc({ provider, outcome });
    this.webhookDuration.observe({ provider }, durationMs / SECOND_MS);
    if (outcome === 'bad_signature') this.signatureFailures.inc({ provider });
  }

  requestAnswered(method: string, route: string, status: number, durationMs: number): void {
    this.requestDuration.observe({ method, route, status }, durationMs / SECOND_MS);
  }

  lockWaited(waitedMs: number): void {
    this.lockWait.observe(waitedMs / SECOND_MS);
  }

  /** Null when storage did not answer. The ages then keep their last values. */
  backlogRead(ages: { waitingMs: number; undeliveredMs: number } | null): void {
    this.storageUp.set(ages === null ? 0 : 1);
    if (ages === null) return;
    this.waitingAge.set(ages.waitingMs / SECOND_MS);
    this.undeliveredAge.set(ages.undeliveredMs / SECOND_MS);
  }

  private histogram(name: string, help: string, labelNames: string[]): Histogram {
    return new Histogram({
      name: `paddlock_${name}_seconds`,
      help,
      labelNames,
      buckets: BUCKETS_SECONDS,
      registers: [this.registry],
    });
  }

  private gauge(name: string, help: string): Gauge {
    return new Gauge({ name: `paddlock_${name}`, help, registers: [this.registry] });
  }
}
