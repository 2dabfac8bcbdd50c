import type { Plans } from '@paddlock/domain';
import { parseInput, plansInput } from '@paddlock/domain/schemas';
import { readJsonFile } from './json-file.ts';

/** Reads and checks the JSON file that `PADDLOCK_PLANS` names. */
export function readPlans(path: string): Plans {
  return readJsonFile('PADDLOCK_PLANS', path, (plans) => parseInput(plansInput, plans, 'plans'));
}
