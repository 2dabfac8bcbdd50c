import type { Marker } from '../model/marker.ts';

export interface MarkerStore {
  /** Every marker of these orders. */
  get(orderIds: readonly string[]): Promise<Marker[]>;
}
