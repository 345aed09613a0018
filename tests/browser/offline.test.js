// The page as an app: offline, updated, in a folder of its host, and slow to arrive.

/* global pentacade */
import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { newFolder } from '../desktop/support.js';
import { Arcade, root, startServer } from './support.js';

const SITE = join(root, 'build/web');
const BUILD = readdirSync(SITE).find((name) => !name.includes('.'));
const SECOND_BUILD = 'abcdef012345';

const report = (arcade, words) => arcade.until((wanted) => pentacade.describe().notice.includes(wanted), words);
const runningBuild = ({ page }) => page.evaluate(() => document.querySelector('script[type=module]').src.split('/')
  .at(-2));

/** Serves a copy of the site from a folder of a host, and visits it until it is ready. */
async function install(t) {
  const host = newFolder(), folder = join(host, 'games/arcade');
  cpSync(SITE, folder, { recursive: true });
  const server = await startServer('python3', [join(root, 'tools/serve_site.py'), '--port', '0', '--site', host]);
  t.after(server.stop);
  const arcade = await Arcade.blank(t, { serviceWorkers: 'allow' });
  arcade.address = `${server.address}games/arcade/`;
  await arcade.visit('');
  await report(arcade, 'offline');
  return { arcade, server, folder };
}

function deploySecondBuild(folder) {
  renameSync(join(folder, BUILD), join(folder, SECOND_BUILD));
  for (const name of ['index.html', 'manifest.webmanifest', 'service-worker.js']) {
    writeFileSync(join(folder, name), readFileSync(join(folder, name), 'utf8').replaceAll(BUILD, SECOND_BUILD));
  }
}

/** Resolves with the state that the new worker ends in. */
const checkForUpdate = ({ page }) => page.evaluate(async () => {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  while (!['activated', 'redundant'].includes(installing.state)) {
    await new Promise((resolve) => { installing.onstatechange = resolve; });
  }
  return installing.state;
});

test('after one visit, with the server stopped, all five games play, with sound', async (t) => {
  const { arcade, server } = await install(t);
  const session = await arcade.page.context().newCDPSession(arcade.page);
  assert.deepEqual((await session.send('Page.getAppManifest')).errors, []);
  await server.stop();
  for (const game of ['turret', 'catcher', 'downward', 'aliens']) {
    await arcade.visit(`?game=${game}&level=2`);
    await arcade.until(() => window.probe.sheetsPainted >= 2);
    await arcade.page.keyboard.press('Space');
    await arcade.playIdly();
  }
  await arcade.visit('index.html?game=words&level=40&lang=ru');
  await arcade.widget('Меню');
  await arcade.visit('?game=words&level=40');
  await arcade.page.keyboard.type('rat\n');
  await arcade.press('rat');
  await arcade.until(() => pentacade.describe().news.includes('rodent'));
  await arcade.hears(true);
});

test('a half-finished deployment leaves the old build working, and a whole one keeps the saves', async (t) => {
  const { arcade, folder } = await install(t);
  await arcade.visit('?game=words&level=40');
  await arcade.page.keyboard.type('heart\n');
  await arcade.saved('word', 1);

  deploySecondBuild(folder);
  rmSync(join(folder, SECOND_BUILD, 'words/ru.list'));
  assert.equal(await checkForUpdate(arcade), 'redundant');
  await arcade.visit('?game=words&level=40');
  assert.equal(await runningBuild(arcade), BUILD);

  cpSync(join(SITE, BUILD, 'words/ru.list'), join(folder, SECOND_BUILD, 'words/ru.list'));
  await arcade.page.evaluate(async () => { await (await navigator.serviceWorker.ready).update(); });
  await report(arcade, 'update');
  await arcade.press('heart'); // the open page still gets its own build's files
  await arcade.until(() => /blood/.test(pentacade.describe().news));
  await arcade.visit('?game=words&level=40');
  assert.equal(await runningBuild(arcade), SECOND_BUILD);
  await arcade.widget('heart');
});

test('a module that fails to load shows progress and then a retry', async (t) => {
  const arcade = await Arcade.blank(t);
  let refuse;
  const refused = new Promise((resolve) => { refuse = resolve; });
  await arcade.page.route('**/pentacade.wasm', (route) => refused.then(() => route.abort()));
  await arcade.page.goto(arcade.address, { waitUntil: 'commit' });
  await arcade.page.getByRole('progressbar').waitFor();
  refuse();
  await arcade.page.getByRole('button', { name: 'Try again' }).waitFor();
  await arcade.page.unroute('**/pentacade.wasm');
  await arcade.page.getByRole('button', { name: 'Try again' }).click();
  await arcade.until(() => window.pentacade?.describe().screen === 'home');
});

test('with every later fetch failing, a run plays, pauses, resumes, ends and is kept', async (t) => {
  const arcade = await Arcade.blank(t, {
    serviceWorkers: 'allow',
    prepare: () => {
      const { open } = XMLHttpRequest.prototype;
      XMLHttpRequest.prototype.open = function (method, address, waits = true) {
        if (!waits) throw new Error(`a blocking request for ${address}`);
        open.call(this, method, address);
      };
    },
  });
  const refused = new Set();
  await arcade.page.context().route(/^http/, (route) => {
    const file = new URL(route.request().url()).pathname.replace(`/${BUILD}`, '');
    if (['/', '/page.css', '/main.js', '/pentacade.wasm'].includes(file)) return route.continue();
    refused.add(file);
    return route.abort();
  });
  // In Russian, strings and letters come late too. English stands in for them.
  await arcade.visit('?game=aliens&level=1&lang=ru');
  await arcade.page.keyboard.press('Space');
  await arcade.until(() => pentacade.describe().ticks > 20);
  await arcade.page.keyboard.press('Escape');
  await arcade.press('Settings');
  await arcade.screen('settings');
  await arcade.saved('file', 1);
  await arcade.page.reload();
  await arcade.until(() => window.pentacade?.describe().screen === 'pause' && pentacade.describe().ticks > 20);
  await arcade.page.keyboard.press('Escape');
  await arcade.screen('play');
  await arcade.playIdly();
  const runs = await arcade.saved('run', 1);
  const late = ['sound.wasm', 'service-worker.js', 'sheets/aliens.svg', 'text/ru/all.ini',
    'fonts/SemiBold-cyrillic.ttf'];
  for (const file of late) {
    assert.ok(refused.has(`/${file}`), `${file} is not among ${[...refused]}`);
  }

  await arcade.page.context().unroute(/^http/);
  await arcade.page.setViewportSize({ width: 600, height: 1000 }); // so that the whole dialog is in sight
  await arcade.visit('?game=aliens&lang=en');
  for (const words of ['Records', 'Replays']) await arcade.press(words);
  await arcade.until(() => pentacade.describe().widgets.some(({ label }) => /Level 1/.test(label)));
  assert.deepEqual(await arcade.saved('run', 1), runs);
});
