import type { Dialect, TableDefinition } from './dialect.ts';

/**
 * The statements of each schema version, oldest first. MySQL commits each one by itself, so all
 * must be safe to run again after a kill.
 */
export const MIGRATIONS: readonly ((dialect: Dialect) => string[])[] = [firstTables];

function firstTables(dialect: Dialect): string[] {
  const { keyType, textType, integerType, floatType } = dialect;
  const key = (name: string) => `${name} ${keyType} NOT NULL`;
  const text = (name: string) => `${name} ${textType} NOT NULL`;
  const integer = (name: string) => `${name} ${integerType} NOT NULL`;

  const tables: TableDefinition[] = [
    { name: 'paddlock_migrations', columns: [integer('version')], primaryKey: 'version' },
    {
      name: 'paddlock_orders',
      columns: [
        key('id'),
        integer('version'),
        `account ${keyType}`,
        integer('booked'),
        `due_at_ms ${floatType}`,
        `grants ${textType}`,
        text('document'),
      ],
      indexes: { account: 'account', due: 'due_at_ms' },
    },
    { name: 'paddlock_links', columns: [key('id'), integer('version'), key('order_id')] },
    {
      name: 'paddlock_markers',
      columns: [key('order_id'), key('reference')],
      primaryKey: 'order_id, reference',
    },
    {
      name: 'paddlock_subscriptions',
      columns: [key('id'), integer('version'), `account ${keyType}`, text('document')],
      indexes: { account: 'account' },
    },
    {
      name: 'paddlock_cases',
      columns: [key('id'), key('order_id'), key('status'), text('document')],
      indexes: { order_id: 'order_id', status: 'status' },
    },
    {
      name: 'paddlock_events',
      columns: [
        key('id'),
        key('status'),
        `order_id ${keyType}`,
        `subscription_id ${keyType}`,
        text('note'),
        text('document'),
        `raw_body ${textType}`,
      ],
      indexes: { status: 'status', order_id: 'order_id', subscription_id: 'subscription_id' },
    },
    {
      name: 'paddlock_notices',
      columns: [key('id'), integer('routed'), text('document'), text('data')],
      indexes: { routed: 'routed' },
    },
    {
      name: 'paddlock_deliveries',
      columns: [
        key('id'),
        integer('version'),
        key('notice_id'),
        key('handler'),
        key('status'),
        `unfinished_subject ${keyType}`,
        `due_at_ms ${floatType}`,
        text('document'),
      ],
      indexes: {
        notice_id: 'notice_id',
        status: 'status',
        unfinished_subject: 'unfinished_subject',
        due: 'handler, due_at_ms',
      },
    },
    {
      name: 'paddlock_leases',
      columns: [
        key('resource'),
        key('owner'),
        integer('fence'),
        integer('refreshes'),
        integer('expires_at_ms'),
      ],
      primaryKey: 'resource',
    },
    { name: 'paddlock_settings', columns: [key('name'), text('value')], primaryKey: 'name' },
    {
      name: 'paddlock_tallies',
      columns: [integer('hour_ms'), key('name'), integer('total')],
      primaryKey: 'hour_ms, name',
    },
  ];
  return tables.flatMap((table) => dialect.createTable(table));
}
