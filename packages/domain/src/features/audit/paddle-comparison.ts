import { type Fact, isListed } from '../../model/fact.ts';
import type { HistoryPage, Provider, ProviderHistory } from '../../ports/provider.ts';
import type { Repositories } from '../../ports/store.ts';
import { messageOf } from '../../values/errors.ts';
import { everyRow } from '../../values/page.ts';
import { MINUTE_MS, SECOND_MS } from '../../values/time.ts';
import { pause } from '../../values/waiting.ts';
import { Pacer } from '../recovery/pacer.ts';
import type { Needs } from '../shared/needs.ts';
import { compareFacts, type EntityFact, entityIdOf, updatedMsOf } from './compare-facts.ts';
import type { Finding } from './finding.ts';
import { Ownership } from './ownership.ts';
import { isFromPaddle } from './reckoning.ts';
import { SeenIds } from './seen-ids.ts';
import type { Reporter } from './sweep.ts';

/** How long a webhook is given to arrive. */
const IN_FLIGHT_MS = 10 * SECOND_MS;
/** Paddle's clock is not ours. */
const SKEW_MS = MINUTE_MS;
const MOST_IN_FLIGHT = 1000;
/** Any more are noted by their ids, and read from Paddle again. */
const MOST_UNDECIDED_HELD = 1000;

interface Listed {
  readonly id: string;
  translate(): { readonly facts: readonly Fact[] } | { readonly ignored: string };
}

type PageReader = (cursor: string | null) => Promise<HistoryPage<Listed>>;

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

  private readonly seen = new SeenIds();
  private readonly inFlight: EntityFact[] = [];
  private readonly ownership: Ownership;
  /** Later payments that differ from the books, while the first sale that says whose they are is still to be listed. */
  private readonly undecided: EntityFact[] = [];
  private undecidedLetGo = 0;
  /** The cursor of the page that held the first payment for which `undecided` had no room. */
  private rereadFrom: string | null = null;
  private hasReadAllSales = false;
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
    this.ownership = new Ownership(needs.settings, this.seen);
    this.startedAtMs = needs.clock.now();
  }

  /** Returns how many entities were compared. */
  async run(): Promise<number> {
    const { entities, events, openLists, keptMs } = this.history;
    const lists = entities ?? openLists?.(this.startedAtMs, this.needs.settings.products ?? []);
    if (lists) await this.compareList('payment', (cursor) => lists('payments', cursor), ['payment']);
    this.hasReadAllSales = true;
    if (lists) {
      await this.judgeUndecided((cursor) => lists('payments', cursor));
      await this.compareList('subscription', (cursor) => lists('subscriptions', cursor), ['subscription']);
    }
    if (entities) {
      await this.compareList('adjustment', (cursor) => entities('adjustments', cursor), ['adjustment']);
      await this.findExtras();
    } else {
      const span = { fromMs: this.startedAtMs - keptMs, untilMs: this.startedAtMs };
      // An old alert says how a subscription was, not how it is.
      await this.compareList('event', (cursor) => events(span, cursor), ['payment', 'adjustment']);
    }
    await this.settle();
    return this.compared;
  }

  private paced<Result>(read: () => Promise<Result>): Promise<Result> {
    return this.pacer.call(read);
  }

  private async compareList(
    name: EntityFact['type'] | 'event',
    read: PageReader,
    types: readonly EntityFact['type'][],
  ): Promise<void> {
    let cursor: string | null = null;
    do {
      const page: HistoryPage<Listed> = await this.paced(() => read(cursor));
      const facts: EntityFact[] = [];
      for (const listed of page.items) {
        // Only lists that have no order can repeat a row. Other lists skip this check, since the Bloom filter
        // can wrongly say that it has seen an id.
        if (this.history.entities === undefined && this.seen.has(`${name} ${listed.id}`)) continue;
        for (const fact of await this.factsOf(listed)) {
          if (types.some((type) => type === fact.type) && this.admits(fact as EntityFact))
            facts.push(fact as EntityFact);
        }
        this.seen.add(`${name} ${listed.id}`);
      }
      this.compared += facts.length;
      if (this.undecidedLetGo === 0) this.rereadFrom = cursor;
      await this.judge(facts);
      cursor = page.next;
    } while (cursor !== null);
  }

  private async factsOf(listed: Listed): Promise<readonly Fact[]> {
    try {
      const translation = listed.translate();
      return 'facts' in translation ? translation.facts : [];
    } catch (error) {
      await this.reporter.report({ check: 'unreadable', subject: listed.id, detail: messageOf(error) });
      return [];
    }
  }

  private async judge(facts: readonly EntityFact[], isLastLook = false): Promise<void> {
    const settledBeforeMs = this.needs.clock.now() - IN_FLIGHT_MS;
    const isAlertOfListedSale = (fact: EntityFact): boolean =>
      !this.history.entities &&
      fact.type === 'payment' &&
      !fact.listedAs &&
      this.seen.has(`payment ${fact.transactionId}`);
    for (const { fact, finding, theirsMs, oursMs } of await compareFacts(this.store, facts)) {
      // A webhook has brought a newer copy than the one that was listed.
      if (oursMs > theirsMs && this.isRecent(oursMs)) continue;
      // Its row in the list has been found missing already.
      if (finding.check === 'missing' && isAlertOfListedSale(fact)) continue;
      if (isLastLook) await this.reporter.report(finding);
      else if (!this.hasReadAllSales && this.ownership.isOurs(fact) === null) this.putOff(fact);
      else if (changedMsOf(fact, finding, theirsMs) > settledBeforeMs) this.inFlight.push(fact);
      else await this.reporter.report(finding);
    }
    if (this.inFlight.length >= MOST_IN_FLIGHT) await this.settle();
  }

  private admits(fact: EntityFact): boolean {
    const ours = this.ownership.isOurs(fact);
    if (ours !== null || fact.type === 'adjustment') return ours === true;
    return !this.hasReadAllSales || this.ownership.byProducts(fact);
  }

  private putOff(fact: EntityFact): void {
    if (this.undecided.length < MOST_UNDECIDED_HELD) this.undecided.push(fact);
    else {
      this.seen.add(`let go ${entityIdOf(fact)}`);
      this.undecidedLetGo += 1;
    }
  }

  /** Once every first sale has been read, the later payments that differed have an owner. */
  private async judgeUndecided(read: PageReader): Promise<void> {
    const judgeOurs = (facts: readonly Fact[]): Promise<void> =>
      this.judge(facts.filter((fact): fact is EntityFact => fact.type === 'payment' && this.admits(fact)));
    await judgeOurs(this.undecided.splice(0));
    let cursor = this.rereadFrom;
    while (this.undecidedLetGo > 0) {
      const page: HistoryPage<Listed> = await this.paced(() => read(cursor));
      const facts: Fact[] = [];
      for (const listed of page.items) {
        if (!this.seen.has(`let go ${listed.id}`) || this.seen.has(`reread ${listed.id}`)) continue;
        this.seen.add(`reread ${listed.id}`);
        this.undecidedLetGo -= 1;
        facts.push(...(await this.factsOf(listed)));
      }
      await judgeOurs(facts);
      if (page.next === null) return;
      cursor = page.next;
    }
  }

  private async settle(): Promise<void> {
    if (this.inFlight.length === 0) return;
    await pause(this.needs.clock, IN_FLIGHT_MS);
    await this.judge(this.inFlight.splice(0), true);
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
        const typeOf = (id: string): string => (id === transactionId ? 'payment' : 'adjustment');
        const unlisted = [...own, ...adjustments].filter(({ id }) => !this.seen.has(`${typeOf(id)} ${id}`));
        // It may have been made after its list was read.
        const found =
          gateway && unlisted.some(({ revision }) => this.isRecent(updatedMsOf(revision)))
            ? await this.paced(() => gateway.findTransaction(transactionId))
            : [];
        for (const { id } of unlisted) {
          const type = typeOf(id);
          if (!found.some((fact) => fact.type === type && entityIdOf(fact as EntityFact) === id))
            await report(id, type);
        }
      }
    }

    for await (const { id, provider, fields, createdAt } of everyRow((page) =>
      this.store.subscriptions.list(page),
    )) {
      if (provider !== name || this.seen.has(`subscription ${id}`)) continue;
      if (this.isRecent(updatedMsOf(fields.items?.revision) || Date.parse(createdAt)))
        this.reporter.passOver(1);
      else await report(id, 'subscription');
    }
  }
}

/**
 * When Paddle last changed it. A row of a list carries only the date of its sale, so a row that differs is
 * taken to have changed just now.
 */
function changedMsOf(fact: EntityFact, { check }: Finding, theirsMs: number): number {
  if (!isListed(fact.type === 'subscription' ? fact.revision : fact.snapshot.revision)) return theirsMs;
  if (check === 'different') return Infinity;
  return fact.type === 'subscription' ? Date.parse(fact.fields.startedAt ?? '') : theirsMs;
}
