// The static site, and the module in it: their size, and what they expect of a host.

import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { Device, Errand, StorageProblem, Told } from '../../src/host/web/core.js';
import { buildId, games, newCore, root, site, wasmModule } from './support.js';

const DOWNLOAD_BYTES_MAX = 250_000;
const MEMORY_BYTES_MAX = 32 * 2 ** 20;

function startedCore() {
  const made = newCore();
  assert.ok(made.core.start({ language: null, touch: false, reducedMotion: false }));
  made.core.resize({ width: 3840, height: 2160, density: 2 });
  return made;
}

test('the site is a page and one hashed folder, which holds all that the page names', () => {
  assert.deepEqual(readdirSync(site).sort(), [buildId, 'index.html'].sort());
  assert.match(buildId, /^[0-9a-f]{12}$/);
  const addresses = [...readFileSync(join(site, 'index.html'), 'utf8').matchAll(/(?:href|src)="([^"]*)"/g)];
  assert.ok(addresses.length > 0);
  for (const [, address] of addresses) {
    assert.ok(address.startsWith(`${buildId}/`) && existsSync(join(site, address)), address);
  }
});

test('the module imports nothing', () => {
  assert.deepEqual(WebAssembly.Module.imports(wasmModule), []);
});

test('the numbers in core.js are those of the C headers', () => {
  const enumerators = (header, prefix) => {
    const names = readFileSync(join(root, 'src', header), 'utf8').matchAll(new RegExp(`^ +${prefix}(\\w+),`, 'gm'));
    return [...names].map(([, name], value) => [name, value]);
  };
  assert.deepEqual(Object.entries(Device), enumerators('ui/device.h', 'DEVICE_'));
  assert.deepEqual(Object.entries(Errand), enumerators('screens/errand.h', 'ERRAND_'));
  assert.deepEqual(Object.entries(Told), enumerators('screens/app.h', 'TOLD_'));
  const problems = Object.entries(StorageProblem);
  assert.deepEqual(problems, enumerators('screens/app.h', 'STORAGE_').slice(0, problems.length));
});

for (const game of games) {
  test(`all that ${game} waits for is under 250 KB compressed`, (t) => {
    const shared = readdirSync(join(site, buildId)).filter((name) => name.includes('.'));
    const files = ['../index.html', ...shared, 'sheets/common.svg', `sheets/${game}.svg`];
    const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(site, buildId, file))).length, 0);
    t.diagnostic(`${bytes} bytes`);
    assert.ok(bytes < DOWNLOAD_BYTES_MAX, `${bytes} bytes`);
  });

  test(`${game} draws at 4K in under 32 MB of memory`, (t) => {
    const { core, memory } = startedCore();
    assert.ok(core.open({ game, level: null, seed: null }));
    core.sheetNames().forEach((_, sheet) => core.sheetReady(sheet));
    assert.ok(core.frame(0, new Date(0)).indices.length > 0);
    t.diagnostic(`${memory.buffer.byteLength} bytes`);
    assert.ok(memory.buffer.byteLength < MEMORY_BYTES_MAX);
  });
}

test('frames and strings are read afresh after memory grows', () => {
  const { core, memory } = startedCore();
  core.open({ game: null, level: null, seed: null });
  core.frame(0, new Date(0));
  memory.grow(1);
  core.event(Device.SHOWN);
  assert.ok(core.frame(16, new Date(16)).vertices.length > 0);
  assert.equal(core.title(), 'Pentacade');
});
