// How the cost of everything grows with the saved history, on the desktop and in the page. Run it through
// scripts/bench, or alone with the numbers of runs to try.

/* global pentacade */
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchChromium, root, startServer } from '../browser/server.js';
import { exportOf, fileFact, playerFact, runFact, settingFact, wordFact } from '../desktop/facts.js';
import { bareEnvironment, binaries, json, newFolder } from '../desktop/support.js';
import { clickWidget } from './widgets.js';

const SIZES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1000, 10_000, 100_000];
const GAMES = ['turret', 'catcher', 'downward', 'aliens'];
const PLAYERS = 10;
const ROUNDS = 5;
/** The clock of tests/support/driver.c, so that the Dailies lead up to its today. */
const NOW = 1_800_000_000_000, DAY_MS = 86_400_000;

const hex = (number) => number.toString(16).padStart(16, '0');
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
const show = (name, figure) => console.log(`  ${name}`.padEnd(44), figure);

/**
 * Ten players, of whom the first has half of everything. A tenth of the runs are an unbroken streak of Dailies, and
 * there are four Words facts to ten runs. Each player's best run of a table has a replay, as pruning leaves them.
 */
function makeHistory(runCount) {
  const tables = GAMES.flatMap((game) => json(['levels', game], { build: 'native' }).map(({ id }) => [game, id]));
  const ownerOf = (i) => hex(i % 2 === 0 ? 0 : 1 + (i >> 1) % (PLAYERS - 1));
  const texts = Array.from({ length: PLAYERS }, (_, i) => playerFact(hex(i), `Player ${i}`));
  const bests = new Map();
  for (let i = 0; i < runCount; i++) {
    const [game, level] = tables[i % tables.length];
    const run = { time: NOW - (runCount - i) * 60_000, player: ownerOf(i), game, pack: game, level };
    run.score = (i * 7919) % 100_003;
    if (i % 10 === 0) {
      const date = new Date(NOW - Math.floor(i / 40) * DAY_MS).toISOString().slice(0, 10);
      Object.assign(run, { game: GAMES[(i / 10) % 4], pack: 'daily', level: date });
    } else if (!(bests.get(`${run.player} ${game} ${level}`)?.score > run.score)) {
      bests.set(`${run.player} ${game} ${level}`, { id: hex(i), ...run });
    }
    texts.push(runFact(hex(i), run));
  }
  for (let i = 0; i < runCount * 0.4; i++) {
    texts.push(wordFact(hex(i), { time: NOW - i * 1000, player: ownerOf(i), level: 1 + (i >> 1) % 99 }));
  }
  texts.push(settingFact('player', hex(0)));
  for (const { id, player } of bests.values()) texts.push(fileFact(id, 'x'.repeat(2600), { player }));
  const file = join(newFolder(), 'history.pentacade');
  writeFileSync(file, exportOf(texts));
  return { file, factCount: texts.length };
}

/** CPU time and peak memory of a command, by the kernel's account. `words` is asked for each round. */
function measure(words) {
  const script = `import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print((usage.ru_utime + usage.ru_stime) * 1000, usage.ru_maxrss / 1024)`;
  const rounds = Array.from({ length: 3 }, () => execFileSync('python3', ['-c', script, binaries.native, ...words()],
    { env: bareEnvironment(), encoding: 'utf8' }).split(' ').map(Number));
  const [ms, megabytes] = [0, 1].map((column) => median(rounds.map((round) => round[column])).toFixed(0));
  return `${ms} ms, ${megabytes} MB`;
}

/** Each step of history_bench.c is the median of its rounds. Then the slowest step of each kind is shown. */
function measureScreensAndSaves(folder) {
  const steps = new Map();
  for (let round = 0; round < ROUNDS; round++) {
    const copy = newFolder();
    cpSync(folder, copy, { recursive: true });
    const { status, stdout, stderr } = spawnSync(join(root, 'build/native/tests/history_bench'),
      { env: { HISTORY_FOLDER: copy }, encoding: 'utf8' });
    if (status !== 0) throw new Error(stderr);
    for (const [, kind, ms, name] of stdout.matchAll(/^(\w+)\t(.*)\t(.*)$/gm)) {
      const key = `${kind}\t${name}`;
      steps.set(key, [...steps.get(key) ?? [], Number(ms)]);
    }
  }
  const slowest = new Map();
  for (const [key, times] of steps) {
    const [kind, name] = key.split('\t');
    if (!(slowest.get(kind)?.ms > median(times))) slowest.set(kind, { name, ms: median(times) });
  }
  for (const [kind, { name, ms }] of slowest) show(`Slowest ${kind}`, `${ms.toFixed(2)} ms (${name})`);
}

function measureDesktop(file) {
  let folder;
  show('import', measure(() => ['import', file, '--data-dir', folder = newFolder()]));
  show('export', measure(() => ['export', join(newFolder(), 'out'), '--data-dir', folder]));
  show('scores', measure(() => ['scores', '--data-dir', folder]));
  measureScreensAndSaves(folder);
}

/** Runs in the page, before its own scripts. */
function keepMemory() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...values) => {
    const made = await instantiate(...values);
    window.memory ??= made.instance.exports.memory;
    return made;
  };
}

/** Runs in the page. */
function storedCount() {
  return new Promise((done) => {
    indexedDB.open('pentacade').onsuccess = ({ target: { result: database } }) => {
      database.transaction('facts').objectStore('facts').count().onsuccess = ({ target }) => done(target.result);
      database.close();
    };
  });
}

async function measurePage(browser, address, { file, factCount }) {
  const page = await browser.newPage(
    { viewport: { width: 600, height: 1000 }, reducedMotion: 'reduce', serviceWorkers: 'block' });
  page.setDefaultTimeout(600_000);
  await page.addInitScript(keepMemory);
  const time = async (name, action) => {
    const startedMs = performance.now();
    await action();
    const seconds = (performance.now() - startedMs) / 1000;
    const megabytes = await page.evaluate(() => window.memory.buffer.byteLength >> 20);
    show(name, `${seconds.toFixed(1)} s, ${megabytes} MB of wasm`);
  };
  const start = async () => {
    await page.goto(address);
    await page.waitForFunction(() => window.pentacade?.describe().widgets.length > 0);
  };
  const press = (words) => clickWidget(page, words);
  await start();
  await press('Players');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Import')]);
  await time('Page: import, until it is shown', async () => {
    await chooser.setFiles(file);
    await page.waitForFunction(() => pentacade.describe().screen === 'import');
  });
  await time('Page: and then until it is stored', async () => {
    while (await page.evaluate(storedCount) < factCount) await page.waitForTimeout(500);
  });
  await time('Page: start', start);
  await press('Players');
  await time('Page: export', () => Promise.all([page.waitForEvent('download'), press('Export')]));
  await page.close();
}

const server = await startServer('python3', [join(root, 'tools/serve_site.py'), '--port', '0']);
try {
  for (const runCount of SIZES) {
    const history = makeHistory(runCount);
    console.log(`${runCount} runs: ${history.factCount} facts, an export of ${statSync(history.file).size >> 10} KB`);
    measureDesktop(history.file);
    const browser = await launchChromium();
    await measurePage(browser, server.address, history).finally(() => browser.close());
  }
} finally {
  server.stop();
}
