import { DAY_MS } from '@paddlock/domain/ports';
import { EVENTS_KEPT_MS } from '../events.ts';
import { Refusal } from '../refusal.ts';
import type { Account } from './account.ts';
import { forecastOf } from './forecast.ts';
import { pageOf } from './listing.ts';
import { adjustmentPayload, subscriptionPayload, transactionPayload } from './payloads.ts';
import type { Subscription, Transaction } from './records.ts';
import { includes, type Routes } from './routes.ts';

const RETRIED_FOR_MS = 3 * DAY_MS;

export interface NotificationSetting {
  readonly secret: string;
  readonly url: string;
  readonly eventTypes: readonly string[];
}

export const EVENT_TYPES: readonly string[] = Object.entries({
  transaction: 'created ready billed paid completed updated payment_failed past_due canceled revised',
  subscription: 'created activated trialing updated past_due paused resumed canceled imported',
  adjustment: 'created updated',
  customer: 'created updated imported',
}).flatMap(([entity, verbs]) => verbs.split(' ').map((verb) => `${entity}.${verb}`));

function eventTypePayload(name: string): object {
  const group = name.charAt(0).toUpperCase() + name.slice(1, name.indexOf('.'));
  return { name, description: `Sent on ${name}.`, group, available_versions: [1] };
}

export function subscriptionReply(subscription: Subscription): object {
  const base = `https://portal.example.com/subscriptions/${subscription.id}`;
  return {
    ...subscriptionPayload(subscription),
    management_urls: { update_payment_method: `${base}/update-payment-method`, cancel: `${base}/cancel` },
  };
}

export function transactionReply(account: Account, transaction: Transaction, url: URL): object {
  const adjustments = account.adjustmentsOf(transaction.id);
  return {
    ...transactionPayload(transaction, adjustments),
    ...(includes(url, 'adjustments') && { adjustments: adjustments.map(adjustmentPayload) }),
  };
}

export function readRoutes(account: Account, setting: NotificationSetting): Routes {
  const { transactions, subscriptions, adjustments, world } = account;
  const settingId = world.ids.billing('ntfset');
  return {
    'GET /transactions/:id': ({ id, url }) => ({
      data: transactionReply(account, transactions.get(id), url),
    }),
    'GET /transactions/:id/invoice': ({ id }) => {
      const { invoiceNumber, total } = transactions.get(id);
      if (invoiceNumber === null || total === 0)
        throw new Refusal('not_found', `Transaction ${id} has no invoice`, 404);
      return { data: { url: `${world.siteUrl}/invoices/${id}.pdf` } };
    },
    'GET /subscriptions/:id': ({ id, url }) => {
      const subscription = subscriptions.get(id);
      const forecast = url.searchParams.has('include') ? forecastOf(account, subscription) : {};
      const included = Object.entries(forecast).filter(([name]) => includes(url, name));
      return { data: { ...subscriptionReply(subscription), ...Object.fromEntries(included) } };
    },

    'GET /transactions': ({ url }) => {
      const { records, pagination } = pageOf(transactions.list(), url, {
        defaultPageSize: 30,
        largestPageSize: 30,
        filters: {
          id: (record) => record.id,
          status: (record) => record.status,
          origin: (record) => record.origin,
          customer_id: (record) => record.customerId,
          subscription_id: (record) => record.subscriptionId ?? 'null',
          invoice_number: (record) => record.invoiceNumber,
        },
        times: {
          created_at: (record) => record.createdAt,
          updated_at: (record) => record.updatedAt,
          billed_at: (record) => record.billedAt,
        },
      });
      return { data: records.map((record) => transactionReply(account, record, url)), pagination };
    },

    'GET /subscriptions': ({ url }) => {
      const { records, pagination } = pageOf(subscriptions.list(), url, {
        defaultPageSize: 50,
        largestPageSize: 200,
        filters: {
          id: (record) => record.id,
          status: (record) => record.status,
          customer_id: (record) => record.customerId,
          price_id: (record) => record.items.map(({ price }) => price.id),
          scheduled_change_action: (record) => record.scheduledChange?.action ?? 'none',
        },
      });
      return { data: records.map(subscriptionReply), pagination };
    },

    'GET /adjustments': ({ url }) => {
      const { records, pagination } = pageOf(adjustments.list(), url, {
        defaultPageSize: 10,
        largestPageSize: 50,
        filters: {
          id: (record) => record.id,
          action: (record) => record.action,
          status: (record) => record.status,
          transaction_id: (record) => record.transactionId,
          subscription_id: (record) => record.subscriptionId,
          customer_id: (record) => record.customerId,
        },
      });
      return { data: records.map(adjustmentPayload), pagination };
    },

    'GET /events': ({ url }) => {
      const oldest = new Date(world.time.clock.now() - EVENTS_KEPT_MS).toISOString();
      const kept = world.log.all.filter(
        ({ id, occurredAt }) => id.startsWith('evt_') && occurredAt >= oldest,
      );
      const { records, pagination } = pageOf(kept, url, {
        defaultPageSize: 50,
        largestPageSize: 200,
        filters: { event_type: (event) => event.type },
      });
      return {
        data: records.map((event) => ({ ...event.payload(), notification_id: undefined })),
        pagination,
      };
    },

    'GET /notifications': ({ url }) => {
      const oldest = new Date(world.time.clock.now() - RETRIED_FOR_MS).toISOString();
      const notifications = [...world.log.retrying]
        .filter(({ provider }) => provider === 'billing')
        .map((event) => ({
          id: String(event.payload().notification_id),
          type: event.type,
          status: event.occurredAt >= oldest ? 'needs_retry' : 'failed',
          occurred_at: event.occurredAt,
          notification_setting_id: settingId,
          payload: event.payload(),
        }));
      const { records, pagination } = pageOf(notifications, url, {
        defaultPageSize: 50,
        largestPageSize: 200,
        filters: {
          status: (record) => record.status,
          notification_setting_id: (record) => record.notification_setting_id,
        },
      });
      return { data: records, pagination };
    },

    'GET /event-types': () => ({ data: EVENT_TYPES.map(eventTypePayload) }),

    'GET /notification-settings': ({ url }) => {
      const held = {
        id: settingId,
        description: 'Paddlock',
        type: 'url',
        destination: setting.url,
        active: true,
        api_version: 1,
        include_sensitive_fields: false,
        traffic_source: 'all',
        subscribed_events: setting.eventTypes.map(eventTypePayload),
        endpoint_secret_key: setting.secret,
      };
      const { records, pagination } = pageOf([held], url, {
        defaultPageSize: 200,
        largestPageSize: 200,
        filters: {
          active: (record) => String(record.active),
          traffic_source: (record) => record.traffic_source,
        },
      });
      return { data: records, pagination };
    },
  };
}
