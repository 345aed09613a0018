// Starting: the address, the server, and browsers or networks that lack something.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { Arcade, root, startServer } from './support.js';

test('an unknown game or level is named, with the valid choices', async (t) => {
  const arcade = await Arcade.open(t, '?game=%3Cb%3Echess%25s');
  assert.match((await arcade.describe()).notice, /<b>chess%s.*turret/);
  await arcade.visit('?game=turret&level=99');
  assert.match((await arcade.describe()).notice, /99.*1, 2, 3.*classic/);
});

test('an unknown language falls back to English', async (t) => {
  const arcade = await Arcade.open(t, '?game=turret&lang=xx');
  await arcade.widget('Stage 1-1');
});

test('the site works from any folder of a host', async (t) => {
  const arcade = await Arcade.blank(t);
  const strays = [];
  await arcade.page.route(/^http/, (route) => {
    const [, file] = new URL(route.request().url()).pathname.match(/^\/some\/folder\/(.*)/) ?? [];
    if (file !== undefined) return route.fulfill({ path: join(root, 'build/web', file || 'index.html') });
    strays.push(route.request().url());
    return route.abort();
  });
  await arcade.visit('some/folder/?game=turret');
  await arcade.screen('map');
  await arcade.rest();
  assert.deepEqual(strays, []);
});

test('a sheet that fails to load is asked for again, and then drawn', async (t) => {
  const arcade = await Arcade.blank(t);
  const sheet = '**/sheets/turret.svg';
  await arcade.page.route(sheet, (route) => route.abort());
  await arcade.visit('?game=turret&pack=turret');
  await arcade.rest();
  const bare = await arcade.page.screenshot();
  const painted = await arcade.page.evaluate(() => window.probe.sheetsPainted);
  await Promise.all([arcade.page.waitForResponse(sheet), arcade.page.unroute(sheet)]);
  await arcade.until((before) => window.probe.sheetsPainted === before + 1 && window.probe.resting(), painted);
  assert.ok(!bare.equals(await arcade.page.screenshot()));
});

for (const [lack, options] of Object.entries({
  WebGL: { prepare: () => { HTMLCanvasElement.prototype.getContext = () => null; } },
  WebAssembly: { prepare: () => { delete window.WebAssembly; } },
  JavaScript: { javaScriptEnabled: false },
})) {
  test(`with no ${lack} the page says so`, async (t) => {
    const { page, address } = await Arcade.blank(t, options);
    await page.goto(address);
    assert.match(await page.locator('p:visible').innerText(), new RegExp(`needs ${lack}`));
  });
}

for (const file of ['pentacade.wasm', 'main.js']) {
  test(`when ${file} is missing the page says so`, async (t) => {
    const { page, address } = await Arcade.blank(t);
    await page.route(`**/${file}`, (route) => route.fulfill({ status: 404 }));
    await page.goto(address);
    assert.match(await page.locator('p:visible').innerText(), /could not start|did not load/);
    await page.getByRole('button', { name: 'Try again' }).waitFor();
  });
}

test('with no display, scripts/play serves the request on the next free port', async (t) => {
  const arcade = await Arcade.blank(t);
  const takenPort = new URL(arcade.address).port;
  const words = ['turret', '--level', '3', '--seed', '7', '--lang', 'en', '--port', takenPort];
  const noDisplay = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '', SDL_VIDEODRIVER: '' };
  const { address, stop } = await startServer(join(root, 'scripts/play'), words, noDisplay);
  t.after(stop);
  const { hostname, port, search } = new URL(address);
  assert.deepEqual([hostname, search], ['127.0.0.1', '?game=turret&level=3&seed=7&lang=en']);
  assert.ok(Number(port) > Number(takenPort));
  const [module] = await Promise.all([arcade.page.waitForResponse('**/*.wasm'), arcade.page.goto(address)]);
  assert.equal(module.headers()['content-type'], 'application/wasm');
  await arcade.until(() => document.title.startsWith('Turret · Level 3'));
});

test('a browser too old to parse the script is told which ones will do', async (t) => {
  const { page, address } = await Arcade.blank(t, { expectedErrors: /Unexpected token/ });
  await page.route('**/main.js', (route) => route.fulfill({ contentType: 'text/javascript', body: 'a ??? b' }));
  await page.goto(address);
  assert.match(await page.locator('p:visible').innerText(), /too old.*Safari 16, Chrome 85, Firefox 90/);
  assert.equal(await page.getByRole('progressbar').count(), 0);
});
