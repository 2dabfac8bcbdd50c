import { BaseSequencer, type TestSpecification } from 'vitest/node';

const LONGEST = [
  'packaging/command',
  'examples/nextjs-saas',
  'every-step/every-step',
  'simulation/simulation',
  'restore/dump-and-restore',
  'guards/guards',
  'promo-night/promo-night',
  'stores/postgres-contract',
  'recovery/outage',
  'service/serve',
  'stay-up/frozen-node',
  'stores/mysql-contract',
  'stores/sqlite-contract',
];

function rankOf({ moduleId }: TestSpecification): number {
  const index = LONGEST.findIndex((name) => moduleId.endsWith(`/test/${name}.test.ts`));
  return index < 0 ? LONGEST.length : index;
}

/**
 * Starts the long files first, so that no worker idles at the end. In a fresh clone vitest goes by
 * their size, and these are small. Projects stay apart, so that a worker keeps what it has loaded.
 */
export class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const sorted = await super.sort(files);
    return sorted.sort((a, b) => a.project.name.localeCompare(b.project.name) || rankOf(a) - rankOf(b));
  }
}
