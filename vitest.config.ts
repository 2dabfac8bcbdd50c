import { defaultExclude, defineConfig } from 'vitest/config';
import { LongestFirst } from './test/support/longest-first.ts';

const ALL = ['packages/*/test/**/*.test.ts', 'test/**/*.test.ts', 'examples/*/*.test.ts'];
/** These change a module's state, or use a helper that cleans up once for each time that it is loaded. */
const ISOLATED = [
  'test/stores/toy-kind.test.ts',
  'test/stores/*-tls.test.ts',
  'test/{hosts,packaging}/*.test.ts',
  'test/examples/nextjs-saas.test.ts',
];

export const project = (test: object = {}) => ({
  ssr: { resolve: { conditions: ['@paddlock/source', 'node'] } },
  test: {
    include: ALL,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    experimental: { fsModuleCache: true },
    ...test,
  },
});

export default defineConfig({
  test: {
    globalSetup: 'test/support/global-setup.ts',
    // vitest would leave one core idle, which on two cores is half of them.
    maxWorkers: '100%',
    sequence: { sequencer: LongestFirst },
    projects: [
      project({ name: 'isolated', include: ISOLATED }),
      // Loading the source anew for each file would take a third of the run.
      // Most objects die young, so a larger young heap spares the collector.
      project({
        name: 'shared',
        exclude: [...defaultExclude, ...ISOLATED],
        isolate: false,
        execArgv: ['--max-semi-space-size=64'],
      }),
    ],
  },
});
