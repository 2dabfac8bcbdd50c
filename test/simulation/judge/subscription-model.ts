import type { HeldItem, HeldPayment, HeldSubscription } from './holdings.ts';
import { DAY_MS, GRACE_MS, isOverdue, lossOf, refundedOf } from './money.ts';

// What one subscription must grant. The domain has to guess which charge belongs to which change;
// the model is told, and plays the subscription's acts forward in Paddle's own order.

const MINUTE_MS = 60_000;
const SLACK_MS = DAY_MS;

type Items = HeldSubscription['items'];
type IsVoid = (charge: HeldPayment) => boolean;

/** Its recurring lines can go back while a one-time line stays. */
function timeLossOf(payment: HeldPayment) {
  const lines = payment.items.filter(({ recurring }) => recurring);
  return lines.length > 0 && lines.every(({ refunded }) => refunded) ? 'refunded' : lossOf(payment);
}

export const isLost: IsVoid = (charge) => timeLossOf(charge) !== null;
const isUnsound: IsVoid = (charge) => isLost(charge) || charge.debt !== null;
const isKept = (charge: HeldPayment) => !isUnsound(charge) && charge.total > 0;

/** More of it has gone back, as money and as credit, than it was worth. */
function isOverdrawn(charge: HeldPayment): boolean {
  const given = (charge.credit?.given ?? []).reduce((sum, { amount }) => sum + amount, 0);
  return isLost(charge) && (charge.disputed || given === 0 || given > charge.total - refundedOf(charge));
}

/** A period that was billed: the charge that opened it, and the acts within it. */
interface Period {
  readonly opener: HeldPayment;
  readonly byChange: boolean;
  readonly opensWith: Items;
  readonly acts: { readonly charge?: HeldPayment; readonly from?: Items; readonly to?: Items }[];
}

export interface Grant {
  readonly items: Items;
  readonly untilMs: number | null;
  readonly blockedBy: string | null;
}

export class SubscriptionModel {
  readonly held: HeldSubscription;
  readonly charges: HeldPayment[];
  private readonly periods: Period[] = [];
  private readonly predecessor: SubscriptionModel | undefined;

  constructor(held: HeldSubscription, own: readonly HeldPayment[], predecessor?: SubscriptionModel) {
    this.held = held;
    this.predecessor = predecessor;
    this.charges = [];
    let items = held.firstItems;
    const inherited = (predecessor?.charges ?? []).map((charge) => ({ charge, to: undefined }));
    const acts = held.acts.map(({ chargeId, to }) => ({ charge: own.find(({ id }) => id === chargeId), to }));
    for (const { charge: billed, to } of [...inherited, ...acts]) {
      const charge = billed?.endsAtMs ? billed : undefined;
      const previous = this.charges.at(-1);
      // Periods that end within a minute of each other count as one.
      if (
        charge &&
        (!previous || (charge.opensPeriod && Math.abs(charge.endsAtMs - previous.endsAtMs) >= MINUTE_MS))
      ) {
        const byChange = charge.kind === 'change' || to !== undefined;
        this.periods.push({ opener: charge, byChange, opensWith: to ?? items, acts: [] });
      }
      if (charge) this.charges.push(charge);
      this.periods.at(-1)?.acts.push({ charge, from: items, to });
      items = to ?? items;
    }
  }

  get paidThroughMs(): number | null {
    return this.charges.findLast(({ debt }) => debt === null)?.endsAtMs ?? null;
  }

  /** The periods from the one that access rests on. Its opener may be void too, and then nothing grants. */
  private standing(isVoid: IsVoid): Period[] {
    const newestStartMs = this.periods.at(-1).opener.startsAtMs;
    const base = this.periods.findLastIndex(({ opener, byChange }, index) => {
      const before = this.periods[index - 1]?.opener;
      if (!before || !isVoid(opener)) return true;
      const cutsShort = byChange && before.endsAtMs >= newestStartMs + MINUTE_MS;
      return !cutsShort && !(opener.debt !== null && isVoid(before));
    });
    return this.periods.slice(base);
  }

  private itemsIn({ opener, opensWith, acts }: Period, isVoid: IsVoid): Items {
    const items = acts.reduce(
      (had, { charge, to }) => (to && !(charge && isVoid(charge)) ? to : had),
      opensWith,
    );
    const has = (list: Items | undefined, id: string) => list?.some(({ priceId }) => priceId === id);
    const isBoughtAgain = (id: string) =>
      acts.some(
        ({ charge, from, to }) =>
          charge && charge !== opener && !isVoid(charge) && !has(from, id) && has(to, id),
      );
    return items.filter(
      ({ priceId }) =>
        !opener.items.some((line) => line.priceId === priceId && line.refunded) || isBoughtAgain(priceId),
    );
  }

  private lossIn([{ opener }]: Period[]): string | null {
    return isLost(opener) ? timeLossOf(this.periods.at(-1).opener) : null;
  }

  /** What it grants if exactly these charges are void. Null where the period's own bill is. */
  private without(isVoid: IsVoid): Grant | null {
    const { status, items: reported, periodEndsAtMs, missedAtMs } = this.held;
    const periods = this.standing(isVoid);
    const blockedBy = this.lossIn(periods);
    if (blockedBy) return { items: reported, untilMs: null, blockedBy };
    const [{ opener }] = periods;
    if (isVoid(opener)) return null;
    const items = this.itemsIn(periods[0], isVoid);
    if (periods.length > 1) return { items, untilMs: opener.endsAtMs, blockedBy };
    const missed = status === 'past_due' && missedAtMs !== null;
    const untilMs = missed ? Math.max(missedAtMs, this.paidThroughMs) + GRACE_MS : periodEndsAtMs + SLACK_MS;
    return { items, untilMs, blockedBy };
  }

  private stopped(): Grant {
    const { items: reported, stopsAtMs } = this.held;
    const periods = this.standing(isUnsound);
    const blockedBy = this.lossIn(periods);
    if (blockedBy) return { items: reported, untilMs: null, blockedBy };
    const [{ opener }] = periods;
    if (isUnsound(opener)) return { items: reported, untilMs: stopsAtMs, blockedBy };
    const defaulted = chargesIn(periods).some(
      ({ debt }) => debt && (debt.overdue || debt.dueAtMs <= stopsAtMs),
    );
    const ends = [stopsAtMs, opener.endsAtMs];
    const fellBack = periods.length > 1;
    const untilMs = defaulted
      ? fellBack
        ? opener.endsAtMs
        : Math.max(...ends)
      : fellBack
        ? Math.min(...ends)
        : stopsAtMs;
    return { items: this.itemsIn(periods[0], isUnsound), untilMs, blockedBy };
  }

  /** When a bill stops granting. Unpaid periods in a row share the first one's grace. */
  private graceEndMs(charge: HeldPayment): number {
    if (charge.debt.canceledAtMs !== null) return -Infinity;
    let { dueAtMs } = charge.debt;
    let index = this.periods.findIndex(({ opener }) => opener === charge);
    for (; this.periods[index]?.opener.debt; index--) {
      const { debt } = this.periods[index].opener;
      if (debt.canceledAtMs === null) dueAtMs = Math.min(dueAtMs, debt.dueAtMs);
    }
    return dueAtMs + GRACE_MS;
  }

  grantAt(atMs: number): Grant {
    const { status, items } = this.held;
    if (status === 'paused' || status === 'canceled') return this.stopped();
    const at = (ms: number) =>
      this.without((charge) => isLost(charge) || (charge.debt !== null && this.graceEndMs(charge) <= ms));
    let grant = at(0);
    if (grant === null)
      return { items, untilMs: this.periods.at(-1).opener.debt?.canceledAtMs ?? null, blockedBy: null };
    const graceEnds = this.charges.flatMap((charge) =>
      charge.debt?.canceledAtMs === null ? this.graceEndMs(charge) : [],
    );
    for (const endMs of graceEnds.sort((a, b) => a - b)) {
      const next = at(endMs);
      if (grant.blockedBy || JSON.stringify(next) === JSON.stringify(grant)) continue;
      if (atMs < endMs || next === null) return { ...grant, untilMs: endMs };
      grant = next;
    }
    return grant;
  }

  /** When a canceled subscription stopped granting. */
  get endedAtMs(): number | null {
    if (this.held.status !== 'canceled') return null;
    return this.stopped().untilMs ?? this.periods.at(-1).opener.startsAtMs;
  }

  /** The changes whose money went back while Paddle bills for what they added. */
  private unpaidChanges(): HeldPayment[] {
    const unitsOf = (items: readonly Pick<HeldItem, 'priceId' | 'quantity'>[], id: string) =>
      items.find(({ priceId }) => priceId === id)?.quantity ?? 0;
    const inherited = this.predecessor?.unpaidChanges() ?? [];
    return this.standing(isUnsound)
      .flatMap(({ acts }) => acts)
      .filter(({ charge, from, to }) => {
        const added =
          to && this.held.items.some(({ priceId, quantity }) => quantity > unitsOf(from, priceId));
        return charge && isLost(charge) && (added || inherited.includes(charge));
      })
      .map(({ charge }) => charge);
  }

  /** The lost payments that a charge's credit leads back to. It looks back as far as the last to take money. */
  private lostBehind(charge: HeldPayment): HeldPayment[] {
    if (charge.debt || charge.grandTotal > 0 || !charge.credit?.hasPricedLine) return [];
    const earlier = this.charges.slice(0, this.charges.indexOf(charge));
    const givers = new Set<HeldPayment>();
    let since = '';
    for (const each of [charge, ...earlier.toReversed()].filter(({ debt }) => !debt)) {
      if (each.grandTotal > 0) {
        since = each.credit?.billedAt ?? '';
        break;
      }
      if (!each.credit?.hasNegativeLine) continue;
      const before = this.charges.slice(0, this.charges.indexOf(each));
      const { opener } = this.periods.findLast((period) => before.includes(period.opener)) ?? {};
      for (const giver of before.slice(before.indexOf(opener))) givers.add(giver);
    }
    for (const each of earlier) if (each.credit?.given.some(({ at }) => at > since)) givers.add(each);
    return [...givers].flatMap((giver) => (isOverdrawn(giver) ? giver : this.lostBehind(giver)));
  }

  /** Its last payment, if it ended before a renewal could collect for an upgrade that the host deferred. */
  get paymentBeforeUnbilledUpgrade(): HeldPayment | undefined {
    const { status, acts } = this.held;
    const paid = this.charges.filter(({ debt }) => debt === null);
    const renewedAt = acts.findLastIndex(({ chargeId }) =>
      paid.some(({ id, kind }) => id === chargeId && kind === 'renewal'),
    );
    const isOwed = acts.slice(renewedAt + 1).some(({ owedLater }) => owedLater);
    return status === 'canceled' && isOwed ? paid.at(-1) : undefined;
  }

  /** As `kind transaction`. One that its first order blocks has only its debts to answer for. */
  casesAt(nowMs: number, blocked: boolean): string[] {
    const { status, stopsAtMs } = this.held;
    const live = status !== 'canceled';
    const newest = chargesIn(this.periods.slice(-1));
    const debts = this.charges.filter(
      (charge) => isOverdue(charge, nowMs) || (charge.debt?.canceledAtMs && newest.includes(charge)),
    );
    const invoices = this.standing(isUnsound).flatMap(({ opener }) =>
      opener.invoiced && isLost(opener) ? opener : [],
    );
    const unpaid = new Set(!live ? [] : blocked ? debts : [...debts, ...invoices, ...this.unpaidChanges()]);

    const periods = this.standing(isLost);
    const afterLoss = chargesIn(periods.filter(({ opener }) => isLost(opener)));
    const explained = this.periods.some(({ opener }) => isLost(opener) && unpaid.has(opener));
    const tooLate = this.charges.filter(({ paidAtMs, endsAtMs }) => {
      const waited = status === 'canceled' || (status === 'paused' && paidAtMs + 60 * MINUTE_MS <= nowMs);
      return waited && paidAtMs > stopsAtMs && endsAtMs >= paidAtMs + MINUTE_MS;
    });
    const ungranted = new Set(blocked ? [] : [...(explained ? [] : afterLoss), ...tooLate].filter(isKept));
    const [{ opener: base }] = this.standing(isUnsound);
    if (live && !blocked && !isUnsound(base)) for (const lost of this.lostBehind(base)) unpaid.add(lost);
    return [
      ...[...unpaid].map(({ id }) => `unpaid ${id}`),
      ...[...ungranted].map(({ id }) => `ungranted ${id}`),
    ];
  }
}

function chargesIn(periods: readonly Period[]): HeldPayment[] {
  return periods.flatMap(({ acts }) => acts.flatMap(({ charge }) => charge ?? []));
}
