import type { AccessRules, Deadline } from '../../model/grant.ts';
import { compareInstants, type Instant, plus } from '../../values/time.ts';

export function instantOf({ at, plus: allowance }: Deadline, rules: AccessRules): Instant {
  return allowance === null ? at : plus(at, rules[allowance]);
}

export function hasPassed(deadline: Deadline, at: Instant, rules: AccessRules): boolean {
  return compareInstants(at, instantOf(deadline, rules)) >= 0;
}
