import {
  type Archive,
  checkUnfinished,
  type KindName,
  type RowOf,
  type Section,
  sortOrderOf,
} from '@paddlock/domain/ports';
import { writeMarkers } from './commit.ts';
import { tallyKey } from './memory-tallies.ts';
import type { Table } from './table.ts';
import type { Tables } from './tables.ts';

const ROWS_PER_READ = 256;

/** A section's rows, whole, wherever the tables keep their parts. */
interface Rows<Row> {
  all(): Row[];
  put(row: Row): void;
  remove(rows: readonly Row[]): void;
}

function listed<Row extends { readonly id: string }>(table: Table<Row>): Rows<Row> {
  return { all: () => table.all(), put: (row) => table.put(row), remove: (rows) => table.remove(rows) };
}

/** Rows that are kept in a map, each under its own key. */
function mapped<Row>(map: Map<string, Row>, keyOf: (row: Row) => string): Rows<Row> {
  return {
    all: () => [...map.values()],
    put: (row) => map.set(keyOf(row), row),
    remove(rows) {
      for (const row of rows) map.delete(keyOf(row));
    },
  };
}

function sectionsOf(tables: Tables): { [Name in Section]: Rows<RowOf<Name>> } {
  const { events, eventBodies, markerReferences, settings } = tables;
  const records = Object.fromEntries([...tables.kinds].map(([name, table]) => [name, listed(table)]));
  return {
    ...(records as { [Name in KindName]: Rows<RowOf<Name>> }),
    cases: listed(tables.cases),
    notices: listed(tables.notices),
    deliveries: listed(tables.deliveries),
    events: {
      all: () => events.all().map((event) => ({ ...event, body: eventBodies.get(event.id) ?? null })),
      put({ body, ...event }) {
        events.put(event);
        if (body === null) eventBodies.delete(event.id);
        else eventBodies.set(event.id, body);
      },
      remove(rows) {
        events.remove(rows);
        for (const { id } of rows) eventBodies.delete(id);
      },
    },
    markers: {
      all: () =>
        [...markerReferences].flatMap(([orderId, references]) =>
          [...references].map((reference) => ({ orderId, reference })),
        ),
      put: (marker) => writeMarkers(tables, [marker]),
      remove(rows) {
        for (const { orderId, reference } of rows) markerReferences.get(orderId)?.delete(reference);
      },
    },
    leases: mapped(tables.leases, ({ resource }) => resource),
    settings: mapped(settings, ({ name }) => name),
    tallies: mapped(tables.tallies, tallyKey),
  };
}

export function memoryArchive(tables: Tables): Archive {
  const sections = sectionsOf(tables);
  return {
    async *read(section) {
      const rows = sections[section].all();
      const order = sortOrderOf(section);
      if (order) rows.sort(order);
      for (let start = 0; start < rows.length; start += ROWS_PER_READ) {
        yield rows.slice(start, start + ROWS_PER_READ);
      }
    },
    async write(section, { removed, replaced, added }) {
      checkUnfinished(tables.state);
      if (removed.length > 0) sections[section].remove(removed);
      for (const row of [...replaced, ...added]) sections[section].put(row);
    },
    state: async () => tables.state,
    async setState(state) {
      tables.state = state;
    },
  };
}
