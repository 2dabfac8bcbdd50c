import { readFileSync } from 'node:fs';
import { PaddlockError, type Plans } from '@paddlock/domain';
import { messageOf } from '@paddlock/domain/ports';
import { parseInput, plansInput } from '@paddlock/domain/schemas';

/** Reads and checks the JSON file that `PADDLOCK_PLANS` names. */
export function readPlans(path: string): Plans {
  if (path.startsWith('{'))
    throw new PaddlockError(
      'invalid',
      'PADDLOCK_PLANS: expected the path of a JSON file, and not the JSON itself',
    );
  let step = 'cannot be read as UTF-8 text';
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
    step = 'is not valid JSON';
    const plans = JSON.parse(text);
    step = 'has a fault';
    parseInput(plansInput, plans, 'plans');
    return plans;
  } catch (error) {
    throw new PaddlockError('invalid', `PADDLOCK_PLANS: ${path} ${step}. ${messageOf(error)}`);
  }
}
