import type { Fact } from '../../model/fact.ts';
import { ENTITY_KINDS, type HistoryPage, type Provider, type ProviderHistory } from '../../ports/provider.ts';
import type { Repositories } from '../../ports/store.ts';
import { messageOf } from '../../values/errors.ts';
import { everyRow } from '../../values/page.ts';
import { MINUTE_MS, SECOND_MS } from '../../values/time.ts';
import { pause } from '../../values/waiting.ts';
import { Pacer } from '../recovery/pacer.ts';
import type { Needs } from '../shared/needs.ts';
import { compareFacts, type EntityFact, entityIdOf, updatedMsOf } from './compare-facts.ts';
import { isFromPaddle } from './reckoning.ts';
import { SeenIds } from './seen-ids.ts';
import type { Reporter } from './sweep.ts';

/** How long a webhook is given to arrive. */
const IN_FLIGHT_MS = 10 * SECOND_MS;
/** Paddle's clock is not ours. */
const SKEW_MS = MINUTE_MS;
const MOST_IN_FLIGHT = 1000;

interface Listed {
  readonly id: string;
  translate(): { readonly facts: readonly Fact[] } | { readonly ignored: string };
}

type PaddleComparisonNeeds = Needs<'settings' | 'clock'>;

/** One pass over what a provider lists, and then one over the books for what it did not list. */
export class PaddleComparison {
  private readonly needs: PaddleComparisonNeeds;
  private readonly store: Repositories;
  private readonly provider: Provider;
  private readonly history: ProviderHistory;
  private readonly reporter: Reporter;
  private readonly pacer: Pacer;
  private readonly startedAtMs: number;
  private readonly never = new AbortController().signal;
  private readonly seen = new SeenIds();
  private readonly inFlight: EntityFact[] = [];
  private compared = 0;

  constructor(
    needs: PaddleComparisonNeeds,
    store: Repositories,
    provider: Provider,
    history: ProviderHistory,
    reporter: Reporter,
  ) {
    this.needs = needs;
    this.store = store;
    this.provider = provider;
    this.history = history;
    this.reporter = reporter;
    this.pacer = new Pacer(needs.clock, history.pagesPerMinute);
    this.startedAtMs = needs.clock.now();
  }

  /** Returns how many entities were compared. */
  async run(): Promise<number> {
    const { entities, events, keptMs } = this.history;
    if (entities === undefined) {
      const span = { fromMs: this.startedAtMs - keptMs, untilMs: this.startedAtMs };
      // An old alert says how a subscription was, not how it is.
      await this.compareList((cursor) => events(span, cursor), ['payment', 'adjustment']);
    } else {
      for (const kind of ENTITY_KINDS.filter((each) => each !== 'customers'))
        await this.compareList((cursor) => entities(kind, cursor), ['payment', 'adjustment', 'subscription']);
      await this.findExtras();
    }
    await this.settle();
    return this.compared;
  }

  private paced<Result>(read: () => Promise<Result>): Promise<Result> {
    return this.pacer.call(read, { stop: this.never });
  }

  private async compareList(
    read: (cursor: string | null) => Promise<HistoryPage<Listed>>,
    types: readonly EntityFact['type'][],
  ): Promise<void> {
    let cursor: string | null = null;
    do {
      const page: HistoryPage<Listed> = await this.paced(() => read(cursor));
      const facts: EntityFact[] = [];
      for (const listed of page.items) {
        for (const fact of await this.factsOf(listed)) {
          if (types.some((type) => type === fact.type) && this.admit(fact as EntityFact))
            facts.push(fact as EntityFact);
        }
        this.seen.add(listed.id);
      }
      this.compared += facts.length;
      await this.judge(facts, this.needs.clock.now() - IN_FLIGHT_MS);
      if (this.inFlight.length >= MOST_IN_FLIGHT) await this.settle();
      cursor = page.next;
    } while (cursor !== null);
  }

  private async factsOf(listed: Listed): Promise<readonly Fact[]> {
    // Only events are ever listed twice, and an entity must not rest on the filter's word.
    if (this.history.entities === undefined && this.seen.has(listed.id)) return [];
    try {
      const translation = listed.translate();
      return 'facts' in translation ? translation.facts : [];
    } catch (error) {
      await this.reporter.report({ check: 'unreadable', subject: listed.id, detail: messageOf(error) });
      return [];
    }
  }

  /** Leaves out another store's sales, whose adjustments carry no stamp of their own. */
  private admit(fact: EntityFact): boolean {
    if (fact.type === 'adjustment') return !this.seen.has(`foreign ${fact.transactionId}`);
    const { store } = fact.type === 'payment' ? fact.snapshot.stamp : fact.stamp;
    if (store === null || store === this.needs.settings.storeName) return true;
    this.seen.add(`foreign ${entityIdOf(fact)}`);
    return false;
  }

  private async judge(facts: readonly EntityFact[], settledBeforeMs: number): Promise<void> {
    for (const { fact, finding, theirsMs, oursMs } of await compareFacts(this.store, facts)) {
      // A webhook has brought a newer copy than the one that was listed.
      if (oursMs > theirsMs && this.isRecent(oursMs)) continue;
      if (theirsMs > settledBeforeMs) this.inFlight.push(fact);
      else await this.reporter.report(finding);
    }
  }

  private async settle(): Promise<void> {
    if (this.inFlight.length === 0) return;
    await pause(this.needs.clock, IN_FLIGHT_MS, this.never);
    await this.judge(this.inFlight.splice(0), Infinity);
  }

  private isRecent(updatedMs: number): boolean {
    return updatedMs >= this.startedAtMs - SKEW_MS;
  }

  private async findExtras(): Promise<void> {
    const { name, gateway } = this.provider;
    const report = (subject: string, kind: string): Promise<void> =>
      this.reporter.report({
        check: 'extra',
        subject,
        detail: `The books have this ${kind}, and Paddle does not`,
      });

    for await (const { payments } of everyRow((page) => this.store.orders.list(page))) {
      for (const payment of payments.filter(({ provider }) => provider === name)) {
        const { transactionId, adjustments } = payment;
        const own = isFromPaddle(payment) ? [{ id: transactionId, revision: payment.snapshot.revision }] : [];
        const unlisted = [...own, ...adjustments].filter(({ id }) => !this.seen.has(id));
        // It may have been made after its list was read.
        const found =
          gateway && unlisted.some(({ revision }) => this.isRecent(updatedMsOf(revision)))
            ? await this.paced(() => gateway.findTransaction(transactionId))
            : [];
        for (const { id } of unlisted) {
          const type = id === transactionId ? 'payment' : 'adjustment';
          if (!found.some((fact) => fact.type === type && entityIdOf(fact) === id)) await report(id, type);
        }
      }
    }

    for await (const { id, provider, fields, createdAt } of everyRow((page) =>
      this.store.subscriptions.list(page),
    )) {
      if (provider !== name || this.seen.has(id)) continue;
      if (this.isRecent(updatedMsOf(fields.items?.revision) || Date.parse(createdAt)))
        this.reporter.passOver(1);
      else await report(id, 'subscription');
    }
  }
}
