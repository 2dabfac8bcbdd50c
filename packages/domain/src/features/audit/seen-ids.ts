import { hash } from 'node:crypto';

const BYTES = 2 ** 25;

/**
 * A Bloom filter, so that any number of ids takes 32 MiB. It never forgets one. With five million
 * in it, it wrongly reports about one in seven million others.
 */
export class SeenIds {
  private readonly bits = new Uint8Array(BYTES);

  add(id: string): void {
    for (const [byte, mask] of placesOf(id)) this.bits[byte] = (this.bits[byte] as number) | mask;
  }

  has(id: string): boolean {
    return placesOf(id).every(([byte, mask]) => ((this.bits[byte] as number) & mask) !== 0);
  }
}

function placesOf(id: string): [byte: number, mask: number][] {
  const digest = hash('sha256', id, 'buffer');
  return Array.from({ length: 8 }, (_, index) => {
    const word = digest.readUInt32BE(index * 4);
    return [(word >>> 3) % BYTES, 1 << (word & 7)];
  });
}
