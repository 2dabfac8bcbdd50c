import { hash } from 'node:crypto';
import { rmSync, statSync } from 'node:fs';
import type Database from 'better-sqlite3';
import { closingOnError, LockFolder } from './lock-folder.ts';
import { isAnySlotHeld, isSlotHeld, type Slot, takeSlot } from './slots.ts';

const GATE_FILE = 'gate';
const NAMES_FILE = 'names';

/** Where a provider's names meet those of other providers. Each call may throw SQLITE_BUSY. */
export interface NameRegistry {
  /** Frees some names and then tries others, all or nothing. Says which of `wanted` it has. */
  exchange(freed: Iterable<string>, wanted: readonly string[]): boolean[];
  /** False once its files were removed or replaced: newcomers no longer see its names. */
  isIntact(): boolean;
  /** Frees all its names. */
  leave(): void;
}

/** Providers join one at a time, so that none can arrive while another starts the registry afresh. */
export function joinRegistry(databasePath: string): NameRegistry {
  const folder = new LockFolder(databasePath);
  const gate = folder.hold(GATE_FILE);
  try {
    // The registry is never synced, so a power cut can damage it. But that leaves no one alive either.
    if (!isAnySlotHeld(folder)) {
      for (const suffix of ['-wal', '-shm', '']) rmSync(folder.pathOf(NAMES_FILE + suffix), { force: true });
    }
    const names = folder.open(NAMES_FILE);
    return closingOnError(names, () => new SharedRegistry(folder, names));
  } finally {
    gate.close();
  }
}

/** JSON keeps apart the lone surrogates that UTF-8 would merge. */
const keyOf = (name: string): string => hash('sha256', JSON.stringify(name), 'base64url');

/**
 * A table from name to slot. A row counts only while its slot is held. Slots are taken and rows
 * taken over only inside its write transaction, so a slot cannot gain an owner in mid-decision.
 */
class SharedRegistry implements NameRegistry {
  readonly #folder: LockFolder;
  readonly #names: Database.Database;
  readonly #slot: Slot;
  readonly #inodes: Map<string, bigint | undefined>;
  readonly #insert: Database.Statement<[string, string]>;
  readonly #slotOf: Database.Statement<[string]>;
  readonly #free: Database.Statement<[string, string]>;
  readonly #freeSlot: Database.Statement<[string]>;
  readonly exchange: NameRegistry['exchange'];

  constructor(folder: LockFolder, names: Database.Database) {
    this.#folder = folder;
    this.#names = names;
    names.exec(`
      PRAGMA synchronous = OFF;
      PRAGMA journal_mode = WAL;
      CREATE TABLE IF NOT EXISTS held (name TEXT PRIMARY KEY, slot TEXT NOT NULL) WITHOUT ROWID;
      BEGIN IMMEDIATE`);
    this.#insert = names.prepare('INSERT OR IGNORE INTO held VALUES (?, ?)');
    this.#slotOf = names.prepare<[string]>('SELECT slot FROM held WHERE name = ?').pluck();
    this.#free = names.prepare('DELETE FROM held WHERE name = ? AND slot = ?');
    this.#freeSlot = names.prepare('DELETE FROM held WHERE slot = ?');
    this.exchange = names.transaction(this.#exchange.bind(this)).immediate;

    this.#slot = takeSlot(folder);
    this.#inodes = closingOnError(this.#slot.lock, () => {
      // What the slot's last owner left would otherwise come back to life.
      this.#freeSlot.run(this.#slot.file);
      names.exec('COMMIT');
      const paths = [NAMES_FILE, this.#slot.file].map((file) => folder.pathOf(file));
      return new Map(paths.map((path) => [path, inodeAt(path)]));
    });
  }

  isIntact(): boolean {
    for (const [path, inode] of this.#inodes) if (inodeAt(path) !== inode) return false;
    return true;
  }

  leave(): void {
    // The slot goes last: once it is free, a newcomer may delete the registry.
    this.#names.close();
    this.#slot.lock.close();
  }

  #exchange(freed: Iterable<string>, wanted: readonly string[]): boolean[] {
    const ownSlot = this.#slot.file;
    for (const name of freed) this.#free.run(keyOf(name), ownSlot);
    const liveSlots = new Set<string>();
    return wanted.map((name) => {
      const key = keyOf(name);
      if (this.#insert.run(key, ownSlot).changes === 1) return true;
      const slot = this.#slotOf.get(key) as string;
      if (slot === ownSlot) return true;
      if (liveSlots.has(slot) || isSlotHeld(this.#folder, slot)) {
        liveSlots.add(slot);
        return false;
      }
      this.#freeSlot.run(slot);
      this.#insert.run(key, ownSlot);
      return true;
    });
  }
}

function inodeAt(path: string): bigint | undefined {
  return statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
}
