import { defineConfig } from 'vitest/config';
import { root } from '../../scripts/run.mjs';
import { project } from '../../vitest.config.ts';
import { editSource } from './edit-source.ts';

// No database server is started: none of these tests needs one, and it would take longer than they do.
export default defineConfig({
  ...project({ isolate: false, maxWorkers: 1 }),
  root,
  plugins: [editSource(JSON.parse(process.env.GUARD_EDITS ?? '[]'))],
});
