import type { Revision } from '../providers/fact.ts';
import type { Instant } from '../time.ts';

/** When Paddle last changed the entity, as `revisionOf` spells it. Null for what was entered by hand. */
export function updatedAtOf(revision: Revision): Instant | null {
  const [, seconds, fraction] = /^!?\d(.{10}T.{8})(\d{3})/.exec(revision) ?? [];
  return seconds === undefined ? null : `${seconds}.${fraction}Z`;
}
