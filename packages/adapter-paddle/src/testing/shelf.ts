import { Refusal } from './refusal.ts';

/** Read access to one kind of record. Records are snapshots: read again after a story. */
export interface Holdings<T> {
  /** Throws for an unknown id. */
  get(id: string): T;
  /** Oldest first, keeping those whose fields equal the given ones. */
  list(where?: Partial<T>): T[];
}

export class Shelf<T extends { readonly id: string }> implements Holdings<T> {
  readonly #records = new Map<string, T>();
  readonly #noun: string;
  readonly #unknownCode: string | number;

  constructor(noun: string, unknownCode: string | number = 'not_found') {
    this.#noun = noun;
    this.#unknownCode = unknownCode;
  }

  find(id: string): T | undefined {
    return this.#records.get(id);
  }

  get(id: string): T {
    const record = this.find(id);
    if (record === undefined) throw new Refusal(this.#unknownCode, `${this.#noun} ${id} not found`, 404);
    return record;
  }

  list(where: Partial<T> = {}): T[] {
    const fields = Object.keys(where) as (keyof T)[];
    return [...this.#records.values()].filter((record) => fields.every((key) => record[key] === where[key]));
  }

  put(record: T): T {
    this.#records.set(record.id, record);
    return record;
  }

  clear(): void {
    this.#records.clear();
  }
}
