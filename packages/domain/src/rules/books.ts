import { Drafts } from '../engine/drafts.ts';
import type { Decision, Workspace } from '../engine/workspace.ts';
import type { Case } from '../model/case.ts';
import type { EventOutcome, InboxEvent, NewEvent } from '../model/event.ts';
import type { Marker } from '../model/marker.ts';
import type { NoticeRecord } from '../model/notice-record.ts';
import { blankOrder, type OrderRecord, type TransactionLink } from '../model/order.ts';
import type { NoticeData, NoticeType } from '../model/shapes/notice.ts';
import { blankSubscription, type SubscriptionRecord } from '../model/subscription.ts';
import { noticeId } from '../values/ids.ts';
import type { Instant } from '../values/time.ts';
import type { AccessRules } from './access/access.ts';
import { scrubbedNotice, scrubOrder, scrubSubscription } from './privacy/scrub.ts';

export interface Circumstances {
  readonly storeName: string;
  readonly access: AccessRules;
  readonly nowMs: number;
  readonly now: Instant;
}

/** All that a rule can see and do. It touches no storage, so a rule can be run again at no risk. */
export class Books implements Circumstances {
  readonly storeName: string;
  readonly access: AccessRules;
  readonly nowMs: number;
  readonly now: Instant;
  readonly orders: Drafts<OrderRecord>;
  readonly subscriptions: Drafts<SubscriptionRecord>;
  readonly links: Drafts<TransactionLink>;
  readonly cases: Case[] = [];
  readonly events: NewEvent[] = [];
  readonly eventOutcomes: EventOutcome[] = [];
  readonly droppedBodyIds: string[] = [];
  /** These facts are history from before Paddlock: the host hears only of its own checkouts. */
  quiet = false;
  private readonly markers: Marker[] = [];
  private readonly notices: NoticeRecord[] = [];
  private readonly workspace: Workspace;

  constructor(workspace: Workspace, { storeName, access, nowMs, now }: Circumstances) {
    this.workspace = workspace;
    this.storeName = storeName;
    this.access = access;
    this.nowMs = nowMs;
    this.now = now;
    this.orders = new Drafts(workspace.orders, (id) => blankOrder(id, now));
    this.subscriptions = new Drafts(workspace.subscriptions, (id) => blankSubscription(id, now));
    this.links = new Drafts(workspace.links, (id) => ({ id, version: 0, orderId: '' }));
  }

  event(id: string): InboxEvent | null {
    return this.workspace.events.get(id);
  }

  /** True only the first time that this order is given this marker. */
  mark(order: OrderRecord, reference: string): boolean {
    const marker = { orderId: order.id, reference };
    if (this.workspace.hasMarker(marker)) return false;
    if (this.markers.some((added) => added.orderId === order.id && added.reference === reference))
      return false;
    this.markers.push(marker);
    order.markerCount += 1;
    return true;
  }

  /** Returns the notice's id, or null where the host is not told. */
  notify<Type extends NoticeType>(
    subject: OrderRecord | SubscriptionRecord,
    type: Type,
    data: NoticeData[Type],
  ): string | null {
    const checkedOut = 'checkout' in subject ? subject.checkout !== null : subject.origin?.checkedOut;
    if (this.quiet && !checkedOut) return null;
    subject.sequence += 1;
    const id = noticeId(subject.id, subject.sequence);
    this.notices.push({
      id,
      subject: subject.id,
      sequence: subject.sequence,
      type,
      createdAt: this.now,
      data,
    });
    return id;
  }

  /** What an erased account's records were told again is dropped first, and so is no change. */
  get changed(): boolean {
    for (const order of this.orders.touched) scrubOrder(order, this.orders.before(order));
    for (const each of this.subscriptions.touched) scrubSubscription(each, this.subscriptions.before(each));
    return this.orders.anyChanged || this.subscriptions.anyChanged;
  }

  /**
   * A decision that changes anything rewrites every order and subscription that it read. The version
   * check then covers what it relied on, even if the locks did not.
   */
  decision(): Decision {
    const { changed, markers, cases, events, eventOutcomes, droppedBodyIds } = this;
    const notices = this.notices.map((notice) => scrubbedNotice(notice, this.orders.touched));
    const orders = changed ? this.orders.toWrite(true) : [];
    const subscriptions = changed ? this.subscriptions.toWrite(true) : [];
    const links = this.links.toWrite(false);
    return { orders, subscriptions, links, markers, cases, events, eventOutcomes, droppedBodyIds, notices };
  }
}
