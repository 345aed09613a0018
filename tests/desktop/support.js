// Runs the built program.

import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const tinyPack = join(root, 'tests/desktop/tiny.ini');
export const binaries = {
  native: join(root, 'build/native/pentacade'),
  sanitize: join(root, 'build/sanitize/pentacade'),
};

const scratch = mkdtempSync(join(tmpdir(), 'pentacade-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export function newFolder() {
  return mkdtempSync(join(scratch, 'Папка '));
}

/** Writes a file in a folder of its own, and returns its path. */
export function fileOf(contents, name = 'file') {
  const file = join(newFolder(), name);
  writeFileSync(file, contents);
  return file;
}

/** No display, no sound and an empty home. A sanitizer's report gets an exit code that no test expects. */
export function bareEnvironment() {
  return {
    PATH: process.env.PATH,
    LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH, // how scripts/test gives it another SQLite
    HOME: newFolder(),
    LC_ALL: 'C.UTF-8',
    SDL_AUDIODRIVER: 'none',
    ASAN_OPTIONS: 'exitcode=99',
    UBSAN_OPTIONS: 'exitcode=99',
  };
}

export function pentacade(words, { build = 'sanitize', env = bareEnvironment(), ...options } = {}) {
  const result = spawnSync(binaries[build], words.map(String), { env, encoding: 'utf8', timeout: 120000, ...options });
  assert.ifError(result.error);
  return result;
}

/** Runs a command that must succeed. */
export function succeed(words, options) {
  const result = pentacade(words, options);
  assert.equal(result.status, 0, result.stderr);
  return result;
}

export function json(words, options) {
  return JSON.parse(succeed([...words, '--json'], options).stdout);
}

export function assertFails(words, status, message, options) {
  const result = pentacade(words, options);
  assert.match(result.stderr, message);
  assert.equal(result.status, status, result.stderr);
  assert.equal(result.stdout, '');
}

/** Asks the sqlite3 program, which must keep the library that it was built with. */
export function askSqlite(file, query) {
  const options = { env: { PATH: process.env.PATH }, encoding: 'utf8' };
  return execFileSync('sqlite3', ['-cmd', '.timeout 10000', file, query], options);
}
