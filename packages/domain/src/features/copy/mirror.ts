import { createHash } from 'node:crypto';
import { type Archive, type RowOf, type Section, sortOrderOf } from '../../ports/archive.ts';
import { CURSOR_PREFIX } from '../../ports/setting-store.ts';
import { PaddlockError } from '../../values/errors.ts';

type Row = RowOf<Section>;

const ROWS_PER_WRITE = 1024;
const CHARACTERS_PER_WRITE = 2_000_000;

export interface Mirrored {
  readonly rows: number;
  /** How many rows of the target had to be added, replaced or removed. */
  readonly edits: number;
  /** Whether any was replaced or removed. */
  readonly overwrote: boolean;
}

export type OnRows = (step: 'copying' | 'comparing', rows: number) => void;

/**
 * Makes a section of the target the same as the source's, and then reads it back to prove it. It walks
 * both side by side and writes only what differs, so it also resumes a copy and carries later writes over.
 */
export async function mirror(
  section: Section,
  from: Archive,
  to: Archive,
  onRows: OnRows,
): Promise<Mirrored> {
  const compare = sortOrderOf(section) ?? compareIds;
  const editor = new Editor(section, to);
  const digest = createHash('sha256');
  const stored = rowsIn(section, to);
  let next = await stored.next();
  let rows = 0;
  for await (const row of rowsIn(section, from)) {
    const text = textOf(row);
    digest.update(text);
    for (; !next.done && compare(next.value, row) < 0; next = await stored.next()) {
      await editor.edit('removed', next.value);
    }
    if (next.done || compare(next.value, row) > 0) {
      await editor.edit('added', row, text);
    } else {
      if (textOf(next.value) !== text) await editor.edit('replaced', row, text);
      next = await stored.next();
    }
    if (++rows % ROWS_PER_WRITE === 0) onRows('copying', rows);
  }
  for (; !next.done; next = await stored.next()) await editor.edit('removed', next.value);
  await editor.flush();
  onRows('copying', rows);

  if (editor.count > 0 && (await digestOf(section, to, onRows)) !== digest.digest('hex')) {
    throw new PaddlockError('conflict', `The target's ${section} do not read back as they were written`);
  }
  return { rows, edits: editor.count, overwrote: editor.overwrote };
}

/**
 * Rows with ids can only be added at the end. So where the source has gained one between two that were
 * copied, from a commit that was still open, the rest of the target goes and is added again after it.
 */
function compareIds(stored: object, wanted: object): number {
  return (stored as { id: string }).id === (wanted as { id: string }).id ? 0 : -1;
}

export async function* rowsIn(section: Section, archive: Archive): AsyncGenerator<Row, void> {
  for await (const batch of archive.read(section)) {
    for (const row of batch) {
      if (section !== 'settings' || !(row as RowOf<'settings'>).name.startsWith(CURSOR_PREFIX)) yield row;
    }
  }
}

/** Stores give a row's own fields in different orders, but keep the order within each. */
function textOf(row: Row): string {
  const fields = Object.entries(row).filter(([, value]) => value !== undefined);
  return JSON.stringify(fields.sort(([a], [b]) => (a < b ? -1 : 1)));
}

async function digestOf(section: Section, archive: Archive, onRows: OnRows): Promise<string> {
  const digest = createHash('sha256');
  let rows = 0;
  for await (const row of rowsIn(section, archive)) {
    digest.update(textOf(row));
    if (++rows % ROWS_PER_WRITE === 0) onRows('comparing', rows);
  }
  onRows('comparing', rows);
  return digest.digest('hex');
}

const noEdits = () => ({ removed: [] as Row[], replaced: [] as Row[], added: [] as Row[] });

/** Gathers edits into writes of bounded size. */
class Editor {
  count = 0;
  overwrote = false;
  private readonly section: Section;
  private readonly archive: Archive;
  private pending = noEdits();
  private pendingRows = 0;
  private pendingCharacters = 0;

  constructor(section: Section, archive: Archive) {
    this.section = section;
    this.archive = archive;
  }

  async edit(list: keyof ReturnType<typeof noEdits>, row: Row, text = textOf(row)): Promise<void> {
    this.count += 1;
    this.overwrote ||= list !== 'added';
    this.pending[list].push(row);
    this.pendingRows += 1;
    this.pendingCharacters += text.length;
    if (this.pendingRows >= ROWS_PER_WRITE || this.pendingCharacters >= CHARACTERS_PER_WRITE)
      await this.flush();
  }

  async flush(): Promise<void> {
    if (this.pendingRows > 0) await this.archive.write(this.section, this.pending);
    this.pending = noEdits();
    this.pendingRows = 0;
    this.pendingCharacters = 0;
  }
}
