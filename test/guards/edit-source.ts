import { join } from 'node:path';
import { root } from '../../scripts/run.mjs';
import type { Edit } from './removals.ts';

export function edited(source: string, { file, find, replace }: Edit): string {
  const parts = source.split(find);
  if (parts.length !== 2) {
    throw new Error(
      `${file} has \`${find}\` ${parts.length - 1} times, not once. Update test/guards/removals.ts.`,
    );
  }
  return parts.join(replace);
}

/** A vitest plugin that edits files as they are loaded. Nothing changes on disk. */
export function editSource(edits: readonly Edit[]) {
  const editsOf = (path: string) => edits.filter(({ file }) => join(root, file) === path);
  return {
    name: 'edit-source',
    enforce: 'pre' as const,
    // The runs share compiled modules, and an edited one must neither come from that cache nor enter it.
    configureVitest({ experimental_defineCacheKeyGenerator: defineCacheKey }) {
      defineCacheKey(({ id }) => (editsOf(id).length > 0 ? false : undefined));
    },
    transform(source: string, path: string) {
      const own = editsOf(path);
      return own.length === 0 ? null : own.reduce(edited, source);
    },
  };
}
