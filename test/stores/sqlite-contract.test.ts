import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sqliteStore } from '@paddlock/adapter-sqlite';
import { storeContract } from '@paddlock/domain/testing';
import { afterAll } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'paddlock-store-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

storeContract('sqliteStore', () => sqliteStore(join(folder, `${crypto.randomUUID()}.db`)));
