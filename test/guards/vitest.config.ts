import { defineConfig } from 'vitest/config';
import { root } from '../../scripts/run.mjs';
import shared from '../../vitest.config.ts';
import { editSource } from './edit-source.ts';

export default defineConfig({
  ...shared,
  root,
  plugins: [editSource(JSON.parse(process.env.GUARD_EDITS ?? '[]'))],
  test: {
    ...shared.test,
    // None of these tests needs MariaDB, and starting it would take longer than they do.
    globalSetup: [],
    experimental: { fsModuleCache: true },
  },
});
