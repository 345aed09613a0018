// The static site, and the module in it: their size, and what they expect of a host.

import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { Device, HostRequest, StorageProblem, HostReport } from '../../src/host/web/core.js';
import { SheetNeed } from '../../src/host/web/frame.js';
import { buildId, builtFile, games, root, site, startedCore } from './support.js';

const SCAN_SPACE = 44;
/** The aim is 480 KB, and docs/performance.md says why it is missed. These keep it from growing unnoticed. */
const DOWNLOAD_BYTES_MAX = { en: 555_000, ru: 600_000 };
const WORDS_BYTES_MAX = 350_000;
const PAGE_FILES = ['../index.html', 'page.css', 'main.js', 'app-icon.svg', 'pentacade.wasm'];
const MEMORY_BYTES_MAX = 32 * 2 ** 20;

test('the site is a page and one hashed folder, which holds all that the page names', () => {
  assert.deepEqual(readdirSync(site).sort(),
    [buildId, 'index.html', 'manifest.webmanifest', 'service-worker.js'].sort());
  assert.match(buildId, /^[0-9a-f]{12}$/);
  const addresses = [...readFileSync(join(site, 'index.html'), 'utf8').matchAll(/(?:href|src)="([^"]*)"/g)];
  assert.ok(addresses.length > 0);
  for (const [, address] of addresses) {
    assert.ok(existsSync(join(site, address)), address);
  }
});

test('the arcade is one module, which asks its host only for the time zone, and nothing blocks the page', () => {
  const modules = readdirSync(join(site, buildId)).filter((name) => name.endsWith('.wasm'));
  assert.deepEqual(modules.sort(), ['pentacade.wasm', 'sound.wasm']);
  const imports = modules.flatMap((name) => WebAssembly.Module.imports(new WebAssembly.Module(builtFile(name))));
  assert.deepEqual(imports.map(({ name }) => name), ['utc_offset_minutes']);
  for (const script of ['main.js', 'worklet.js', '../service-worker.js', '../index.html']) {
    assert.doesNotMatch(builtFile(script).toString(), /XMLHttpRequest|importScripts/, script);
  }
});

test('the numbers in core.js are those of the C headers', () => {
  const enumerators = (header, prefix) => {
    const names = readFileSync(join(root, 'src', header), 'utf8').matchAll(new RegExp(`^ +${prefix}(\\w+),`, 'gm'));
    return [...names].map(([, name], value) => [name, value]);
  };
  assert.deepEqual(Object.entries(Device), enumerators('ui/device_event.h', 'DEVICE_'));
  assert.deepEqual(Object.entries(HostRequest), enumerators('session/host_request.h', 'REQUEST_'));
  assert.deepEqual(Object.entries(HostReport), enumerators('app/app.h', 'REPORT_'));
  const problems = Object.entries(StorageProblem);
  assert.deepEqual(problems, enumerators('app/app.h', 'STORAGE_').slice(0, problems.length));
});

test('no function with the calling convention of OFTEN_CALLED returns a struct', () => {
  const headers = readdirSync(join(root, 'src'), { recursive: true }).filter((name) => name.endsWith('.h'));
  const declarations = headers.flatMap((name) =>
    [...readFileSync(join(root, 'src', name), 'utf8').matchAll(/^(\w+) [^;{]*\)\s+OFTEN_CALLED;/gm)]);
  assert.ok(declarations.length > 20);
  for (const [declaration, returned] of declarations) assert.match(returned, /^(void|float)$/, declaration);
});

/** The ids in all of a game's built-in packs. */
function builtInLevels(game) {
  const folder = join(root, 'assets/levels');
  return readdirSync(folder).filter((name) => name.startsWith(`${game}.`))
    .flatMap((name) => [...readFileSync(join(folder, name), 'utf8').matchAll(/^\[(?:level|stage) (.+)\]/gm)])
    .map(([, id]) => id);
}

const zippedSizes = new Map();
function zippedSize(file) {
  if (!zippedSizes.has(file)) zippedSizes.set(file, gzipSync(builtFile(file)).length);
  return zippedSizes.get(file);
}

/** What the page fetches from opening a level's address to its first second of play. */
async function download(game, level, language) {
  const { core, fetched, supply } = await startedCore(language);
  const sheets = core.sheetNames(), wanted = new Set();
  assert.ok(core.open({ game, level, seed: null }), `${game} ${level}`);
  for (let ms = 0; ms <= 1280; ms += 80) {
    supply();
    if (ms === 80) core.event(Device.KEY_DOWN, { code: SCAN_SPACE });
    const frame = core.frame(ms, 0);
    sheets.filter((_, i) => frame?.sheetNeed(i) === SheetNeed.WANTED).forEach((name) => wanted.add(name));
  }
  assert.ok(core.describe().ticks > 30, `${game} ${level} is being played`);
  const files = [...PAGE_FILES, ...[...wanted].map((name) => `sheets/${name}.svg`), ...fetched];
  return { files, bytes: files.reduce((sum, file) => sum + zippedSize(file), 0) };
}

for (const game of games) {
  for (const language of ['en', 'ru']) {
    const most = DOWNLOAD_BYTES_MAX[language];
    test(`all that any level of ${game} waits for in ${language} is under ${most / 1000} KB gzipped`, async (t) => {
      const costs = [];
      for (const level of builtInLevels(game)) costs.push({ level, ...await download(game, level, language) });
      const [{ level, bytes, files }] = costs.sort((a, b) => b.bytes - a.bytes);
      t.diagnostic(`${bytes} bytes, for level ${level}`);
      assert.ok(files.some((file) => file.startsWith(`sheets/${game}`)), `${files}`);
      assert.ok(bytes < most, `level ${level} waits for ${bytes} bytes: ${files}`);
    });
  }

  test(`${game} draws at 4K in under 32 MB of memory`, async (t) => {
    const { core, memory } = await startedCore();
    assert.ok(core.open({ game, level: null, seed: null }));
    assert.ok(core.frame(0, 0).indices().length > 0);
    t.diagnostic(`${memory.buffer.byteLength} bytes`);
    assert.ok(memory.buffer.byteLength < MEMORY_BYTES_MAX);
  });
}

for (const language of ['en', 'ru']) {
  test(`opening a crossword in ${language} fetches under 350 KB more than home, gzipped`, async (t) => {
    const { core, fetched, supply } = await startedCore(language);
    const sheets = core.sheetNames(), wanted = new Set();
    let ms = 0;
    const filesAfterOpening = (request) => {
      assert.ok(core.open({ seed: null, ...request }));
      for (const end = ms + 800; ms < end; ms += 80) {
        supply();
        const frame = core.frame(ms, 0);
        sheets.filter((_, i) => frame?.sheetNeed(i) === SheetNeed.WANTED).forEach((name) => wanted.add(name));
      }
      return [...[...wanted].map((name) => `sheets/${name}.svg`), ...fetched];
    };
    const forHome = filesAfterOpening({ game: null, level: null });
    const more = filesAfterOpening({ game: 'words', level: 'c1' }).filter((file) => !forHome.includes(file));
    const bytes = more.reduce((sum, file) => sum + zippedSize(file), 0);
    t.diagnostic(`${bytes} bytes`);
    assert.ok(more.includes(`words/${language}.list`), `${more}`);
    assert.ok(bytes < WORDS_BYTES_MAX, `${bytes} bytes: ${more}`);
  });
}

test('frames and strings are read afresh after memory grows', async () => {
  const { core, memory } = await startedCore();
  core.open({ game: null, level: null, seed: null });
  core.frame(0, 0);
  memory.grow(1);
  core.event(Device.SHOWN);
  assert.ok(core.frame(16, 16).vertices().length > 0);
  assert.equal(core.describe().title, 'Pentacade');
});
