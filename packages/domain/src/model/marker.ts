/** A durable note that something has happened to an order. The pair is unique. */
export interface Marker {
  readonly orderId: string;
  /** At most 200 characters. */
  readonly reference: string;
}
