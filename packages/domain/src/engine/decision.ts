import type { KindName, Versioned } from '../model/kinds.ts';
import type { Marker } from '../model/marker.ts';
import type { UnitOfWork } from '../model/unit-of-work.ts';
import { TableDrafts } from './drafts.ts';
import type { Workspace } from './workspace.ts';

/** One change's unit of work, drawn from the batch's workspace. Nothing reaches that until `accept`. */
export class Decision {
  readonly unit: UnitOfWork;
  private readonly workspace: Workspace;
  private readonly drafts: TableDrafts<Versioned>[] = [];

  constructor(workspace: Workspace, { nowMs, now }: Moment) {
    this.workspace = workspace;
    const markers: Marker[] = [];
    const unit: Omit<UnitOfWork, KindName> & Partial<Record<KindName, unknown>> = {
      nowMs,
      now,
      markers,
      cases: [],
      events: [],
      eventOutcomes: [],
      rewrittenEvents: [],
      droppedBodyIds: [],
      notices: [],
      tallies: [],
      event: (id) => workspace.events.get(id),
      hasMarker: (marker) =>
        workspace.hasMarker(marker) ||
        markers.some(
          ({ orderId, reference }) => orderId === marker.orderId && reference === marker.reference,
        ),
      hasChanged: () => this.hasChanged(),
    };
    for (const { name, kind, table } of workspace.tables) {
      const drafts = new TableDrafts(table, kind, now);
      this.drafts.push(drafts);
      unit[name] = drafts;
    }
    this.unit = unit as UnitOfWork;
  }

  /**
   * A decision that changes a locked record rewrites every locked record that it read. The version
   * check then covers all that it relied on, even if the locks did not.
   */
  accept(): void {
    const changed = this.hasChanged();
    for (const drafts of this.drafts) {
      const { table, kind } = drafts;
      // However many decisions of a batch change a record, the commit moves its version by one.
      for (const row of drafts.toWrite(changed && kind.locked))
        table.put(table.written.has(row.id) ? row : { ...row, version: row.version + 1 });
    }
    this.workspace.add(this.unit);
  }

  private hasChanged(): boolean {
    return this.drafts.some((drafts) => drafts.kind.locked && drafts.anyChanged);
  }
}

export type Moment = Pick<UnitOfWork, 'nowMs' | 'now'>;
