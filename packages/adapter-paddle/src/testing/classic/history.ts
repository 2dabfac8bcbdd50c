import { EVENTS_KEPT_MS, type World } from '../events.ts';
import { Refusal } from '../refusal.ts';
import { classicTime, numberOf } from './values.ts';

const LARGEST_PAGE_SIZE = 250;

/** Text in a webhook, but numbers here. */
const NUMERIC_FIELDS = new Set([
  'order_id',
  'product_id',
  'subscription_id',
  'subscription_plan_id',
  'user_id',
  'quantity',
]);

/** `/alert/webhooks`, newest first. `query_tail` is the start and `query_head` the end, both included. */
export function alertHistory({ log, time }: World, form: Partial<Record<string, string>>): object {
  const nowMs = time.nowMs();
  const oldest = classicTime(new Date(nowMs - EVENTS_KEPT_MS).toISOString());
  const { query_tail: start = oldest, query_head: end = classicTime(new Date(nowMs).toISOString()) } = form;
  if (![start, end].every((bound) => /^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/.test(bound))) {
    throw new Refusal(101, 'query_tail and query_head must be written YYYY-MM-DD HH:MM:SS');
  }
  const page = Number(form.page ?? 1);
  const pageSize = Math.min(Number(form.alerts_per_page ?? 10), LARGEST_PAGE_SIZE);
  if (![page, pageSize].every((count) => Number.isInteger(count) && count >= 1)) {
    throw new Refusal(101, 'page and alerts_per_page must be positive whole numbers');
  }
  const alerts = log.all.filter(({ provider, type, occurredAt }) => {
    if (provider !== 'classic' || type === 'fulfillment') return false;
    const at = classicTime(occurredAt);
    return at >= oldest && at >= start && at <= end;
  });
  const shown = alerts.reverse().slice((page - 1) * pageSize, page * pageSize);
  return {
    current_page: page,
    total_pages: Math.ceil(alerts.length / pageSize),
    alerts_per_page: pageSize,
    total_alerts: alerts.length,
    query_tail: start,
    query_head: end,
    data: shown.map((alert) => {
      const { alert_id: _id, alert_name: _name, ...fields } = alert.payload();
      for (const name of NUMERIC_FIELDS) if (name in fields) fields[name] = numberOf(String(fields[name]));
      const at = classicTime(alert.occurredAt);
      const status = log.undelivered.has(alert) ? 'failed' : 'success';
      return {
        id: numberOf(alert.id),
        alert_name: alert.type,
        status,
        attempts: status === 'failed' && !log.retrying.has(alert) ? 0 : 1,
        created_at: at,
        updated_at: at,
        fields,
      };
    }),
  };
}
