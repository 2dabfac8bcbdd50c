import { execFile } from 'node:child_process';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from 'vitest';
import { root } from '../../scripts/run.mjs';
import { scratchFolder } from '../support/stores.ts';

/** Hands out the code blocks of docs/guides/moving-in.md in turn, so that a test cannot skip or reword one. */
export function followGuide(cwd, variables) {
  const page = readFileSync(join(root, 'docs/guides/moving-in.md'), 'utf8');
  const blocks = [...page.matchAll(/^```(\w+)\n([\s\S]*?)^```/gm)].map(([, language, text]) => ({
    language,
    text,
  }));
  // A folder in memory may refuse to run programs.
  const bin = scratchFolder(tmpdir());
  const command = `#!/bin/sh\nexec "${process.execPath}" "${join(root, 'dist/paddlock.js')}" "$@"\n`;
  writeFileSync(join(bin, 'paddlock'), command, { mode: 0o755 });

  function next(language) {
    expect(blocks[0]?.language).toBe(language);
    return blocks.shift().text;
  }

  return {
    left: blocks,
    next,

    /** Adds the next block to `.env`, with the reader's own values for the names in it. */
    addSettings(values) {
      const lines = next('ini').replace(/^(\w+)=.*/gm, (line, name) =>
        name in values ? `${name}="${values[name]}"` : line,
      );
      expect(lines).not.toContain('…');
      appendFileSync(join(cwd, '.env'), lines);
    },

    /** Runs the next block, whose every command must succeed. Resolves to what it printed. */
    async run(more = {}) {
      const env = { PATH: bin + delimiter + process.env.PATH, ...variables, ...more };
      const { stdout } = await promisify(execFile)('sh', ['-ec', next('sh')], { cwd, env }).catch((error) =>
        expect.fail(`${error.message}\n${error.stdout.slice(0, 5000)}`),
      );
      return stdout;
    },
  };
}
