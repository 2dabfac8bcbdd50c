import { LRUCache } from 'lru-cache';
import type { EventStatus } from '../../model/event.ts';
import type { Fact } from '../../model/fact.ts';
import { isForeign } from '../../model/stamp.ts';
import type { Entity, ProviderEvent } from '../../ports/provider.ts';
import { isOtherBrand } from '../../rules/brands.ts';
import { isTransient, messageOf } from '../../values/errors.ts';
import { type Instant, SECOND_MS } from '../../values/time.ts';
import type { Mode } from '../shared/dry-run.ts';
import type { Needs } from '../shared/needs.ts';
import { applyEvent } from '../webhooks/apply-event.ts';
import { bookFacts } from './book-facts.ts';
import type { ProviderRecovery, RecoveryCounts } from './report.ts';

const REMEMBERED_IDS = 10_000;
const MOST_WARNINGS = 20;

type Outcome = EventStatus | 'repeated' | 'history';

type BookkeeperNeeds = Needs<'database' | 'engine' | 'settings' | 'logger'>;

/** Books one provider's pages and counts what came of them. A page's items share their commits. */
export class Bookkeeper {
  /** Transactions of history whose adjustments are booked without them. The caller takes them out. */
  readonly lacking = new Set<string>();
  private readonly recentIds = new LRUCache<string, true>({ max: REMEMBERED_IDS });
  private readonly broughtAlong = new Map<string, Outcome>();
  private readonly needs: BookkeeperNeeds;
  private readonly report: ProviderRecovery;
  private readonly historyEndsMs: number;
  private readonly mode: Mode;

  constructor(needs: BookkeeperNeeds, report: ProviderRecovery, historyEndsMs: number, mode: Mode) {
    this.needs = needs;
    this.report = report;
    this.historyEndsMs = historyEndsMs;
    this.mode = mode;
  }

  /** `allLive` is for events that are on their way to the webhook route, however old they are. */
  async events(page: readonly ProviderEvent[], counts: RecoveryCounts, allLive: boolean): Promise<void> {
    const events = page.filter(({ id }) => this.isFirstSight(id));
    const isHistory = ({ occurredAt }: ProviderEvent): boolean =>
      !allLive && isBefore(occurredAt, this.historyEndsMs);
    // History first, so that what is live finds what it builds on.
    await tally(
      counts,
      events.filter(isHistory).map((event) => this.event(event, true)),
    );
    await tally(
      counts,
      inTurn(
        events.filter((event) => !isHistory(event)),
        (event) => this.event(event, false),
      ),
    );
  }

  /** What happened from `untilMs` on is left to its events. */
  entities(page: readonly Entity[], counts: RecoveryCounts, untilMs = Infinity): Promise<void> {
    const book = async (entity: Entity): Promise<Outcome | null> => {
      const { facts, happenedAt } = entity.translate();
      if (!isBefore(happenedAt, untilMs)) return null;
      return this.countedOnce(facts, await this.facts(facts, isBefore(happenedAt, this.historyEndsMs)));
    };
    return tally(
      counts,
      page.map((entity) => book(entity).catch((error: unknown) => this.failure(entity.id, error))),
    );
  }

  async facts(facts: readonly Fact[], isHistory: boolean): Promise<Outcome> {
    if (facts.length === 0) return 'ignored';
    const { changed, parked, lacking } = await bookFacts(this.needs, facts, isHistory, this.mode);
    if (parked === 'waiting') return parked;
    if (!changed) return 'repeated';
    if (parked === 'ignored') return parked;
    if (!isHistory) return 'applied';
    for (const transactionId of lacking) this.lacking.add(transactionId);
    return 'history';
  }

  /** Counts this store's payments that the events tell of and the books lack, each once. */
  async countUnbookedSales(page: readonly ProviderEvent[]): Promise<number> {
    const { database, settings } = this.needs;
    const transactionIds = page
      .flatMap(readableFacts)
      .filter((fact) => fact.type === 'payment')
      .filter(({ snapshot }) => snapshot.completed && !isForeign(snapshot.stamp, settings.storeName))
      .filter(({ snapshot }) => !isOtherBrand(snapshot.stamp, snapshot.items, settings.products))
      .map(({ transactionId }) => transactionId)
      .filter((id) => this.isFirstSight(`sale:${id}`));
    return transactionIds.length - (await database.use(({ links }) => links.get(transactionIds))).length;
  }

  /**
   * Booking a listed sale also books its subscription. When that subscription's own row comes, it is counted
   * as new to this run, and not as a repeat.
   */
  private countedOnce(facts: readonly Fact[], outcome: Outcome): Outcome {
    const id = facts.find((fact) => fact.type === 'subscription')?.subscriptionId;
    if (id === undefined) return outcome;
    if (facts[0]?.type === 'subscription') return this.broughtAlong.get(id) ?? outcome;
    if (outcome === 'history' || outcome === 'applied') this.broughtAlong.set(id, outcome);
    return outcome;
  }

  private async event(event: ProviderEvent, isHistory: boolean): Promise<Outcome> {
    if (isHistory || this.mode !== 'write') {
      try {
        const translation = event.translate();
        return 'ignored' in translation ? 'ignored' : await this.facts(translation.facts, isHistory);
      } catch (error) {
        // What cannot be understood goes on to the inbox, which keeps it for a person.
        if (this.mode !== 'write' || isTransient(error)) return this.failure(event.id, error);
      }
    }
    const { status, repeated, note } = await applyEvent(this.needs, this.report.provider, event);
    if (repeated) return 'repeated';
    return status === 'failed' ? this.failure(event.id, note) : status;
  }

  private failure(id: string, error: unknown): Outcome {
    if (isTransient(error)) throw error;
    const { warnings } = this.report;
    if (warnings.length < MOST_WARNINGS) warnings.push(`${id} was not booked. ${messageOf(error)}`);
    return 'failed';
  }

  /** Pages overlap, and an event should count once. */
  private isFirstSight(id: string): boolean {
    if (this.recentIds.has(id)) return false;
    this.recentIds.set(id, true);
    return true;
  }
}

/**
 * Books each event after the earlier ones of its transaction or subscription. In a shared commit, a
 * refund could overtake a payment that needs more reads, and the host would never hear of the sale.
 */
function inTurn(
  events: readonly ProviderEvent[],
  book: (event: ProviderEvent) => Promise<Outcome>,
): Promise<Outcome>[] {
  const latest = new Map<string, Promise<Outcome>>();
  return events.map((event) => {
    const subjects = readableFacts(event).flatMap(subjectsOf);
    const outcome = Promise.all(subjects.map((id) => latest.get(id))).then(() => book(event));
    for (const id of subjects) latest.set(id, outcome);
    return outcome;
  });
}

function subjectsOf(fact: Fact): string[] {
  return [
    ('transactionId' in fact && fact.transactionId) || [],
    ('subscriptionId' in fact && fact.subscriptionId) || [],
  ].flat();
}

function readableFacts(event: ProviderEvent): readonly Fact[] {
  try {
    const translation = event.translate();
    return 'facts' in translation ? translation.facts : [];
  } catch {
    return [];
  }
}

/**
 * A time in whole seconds may stand for the end of that second. In doubt it counts as after the limit, so
 * that the host gets its notice.
 */
export function isBefore(time: Instant | null, limitMs: number): boolean {
  return time !== null && Date.parse(time) + (time.includes('.') ? 0 : SECOND_MS - 1) < limitMs;
}

/** Waits for them all even when one fails, so that no write outlives the run. */
async function tally(counts: RecoveryCounts, outcomes: readonly Promise<Outcome | null>[]): Promise<void> {
  for (const outcome of await Promise.allSettled(outcomes)) {
    if (outcome.status === 'rejected') throw outcome.reason;
    if (outcome.value === null) continue;
    counts.read += 1;
    counts[outcome.value] += 1;
    if (outcome.value === 'history') counts.applied += 1;
  }
}
