// What must hold in a browser that is not Chromium. With SCREENSHOTS set to a folder, each game's picture goes there.

/* global pentacade, probe */
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { json } from '../desktop/support.js';
import { root, startServer } from './server.js';

const [ENTER, ESCAPE, RIGHT] = ['\uE007', '\uE00C', '\uE014'];
const GAMES = ['turret', 'catcher', 'downward', 'aliens'];
const DOUBLE_TAP_MS = 400;
const PATIENCE_MS = 30_000;
const PROBE = readFileSync(join(root, 'tests/browser/probe.js'), 'utf8');

class Tab {
  constructor(send, address) {
    this.send = send;
    this.address = address;
  }

  /** Runs a function in the page. */
  run(script, ...args) {
    return this.send('ExecuteScript', { script: `return (${script})(...arguments)`, args });
  }

  /** Waits until what `look` gives meets a condition, and returns it. */
  async until(look, condition) {
    for (const deadline = Date.now() + PATIENCE_MS; ; await pause(50)) {
      const seen = await look();
      if (seen !== null && condition(seen)) return seen;
      assert.ok(Date.now() < deadline, `waited for ${condition} at ${JSON.stringify(seen)}`);
    }
  }

  shows(condition) {
    return this.until(() => this.run(() => window.pentacade?.describe() ?? null), condition);
  }

  async visit(query, screen) {
    await this.send('Navigate', { url: this.address + query });
    await this.shows((shown) => shown.screen === screen);
  }

  async reload() {
    await this.send('Refresh');
  }

  keys(type, ...values) {
    const actions = values.flatMap((value) => type.map((kind) => ({ type: kind, value })));
    return this.send('PerformActions', { actions: [{ type: 'key', id: 'keys', actions }] });
  }

  type(text) {
    return this.keys(['keyDown', 'keyUp'], ...text);
  }

  /** Clicks the control whose label starts so, until it has led to a screen. It may still be sliding into place. */
  click(words, screen) {
    const tryOnce = async () => {
      const shown = await this.shows(() => true);
      const widget = shown.screen !== screen && shown.widgets.find(({ label }) => label.startsWith(words));
      if (!widget) return shown;
      const [x, y] = [widget.x + widget.width / 2, widget.y + widget.height / 2].map(Math.round);
      const click = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      const actions = [{ type: 'pointerMove', x, y }, ...click];
      await this.send('PerformActions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
      await pause(DOUBLE_TAP_MS);
      return this.shows(() => true);
    };
    return this.until(tryOnce, (shown) => shown.screen === screen);
  }

  /** Of the last frame: how many colours are along its middle. A blank canvas has one. */
  colours() {
    return this.run(() => new Promise((done) => {
      const gl = document.querySelector('canvas').getContext('webgl'), { drawElements } = gl;
      const row = new Uint8Array(4 * gl.drawingBufferWidth);
      gl.drawElements = (...values) => {
        drawElements.apply(gl, values);
        queueMicrotask(() => { // after the frame's last batch, and before the browser takes the picture
          gl.readPixels(0, gl.drawingBufferHeight >> 1, gl.drawingBufferWidth, 1, gl.RGBA, gl.UNSIGNED_BYTE, row);
          delete gl.drawElements;
          done(new Set(new Uint32Array(row.buffer)).size);
        });
      };
      dispatchEvent(new KeyboardEvent('keyup', { code: 'KeyQ' })); // asks for a frame
    }));
  }

  async look(name) {
    await this.until(() => this.colours(), (colours) => colours > 4);
    if (!process.env.SCREENSHOTS) return;
    const png = await this.send('TakeScreenshot', { full: false });
    writeFileSync(join(process.env.SCREENSHOTS, `${name}.png`), Buffer.from(png, 'base64'));
  }

  /** Hurries the run to its results, as support.js does. */
  async finishRun() {
    await this.send('ExecuteScript', { script: PROBE, args: [] });
    await this.run(async () => {
      await probe.realFrames(2);
      probe.held = true;
      for (let frame = 0; frame < 20_000 && pentacade.describe().screen !== 'results'; frame++) probe.step(60);
      probe.release();
    });
    await this.shows(({ screen }) => screen === 'results');
  }

  /** Waits until the store holds that many facts of a kind. */
  saved(kind, count) {
    const storedKeys = async () => {
      const result = (request) => new Promise((done) => { request.onsuccess = () => done(request.result); });
      const database = await result(indexedDB.open('pentacade'));
      return result(database.transaction('facts').objectStore('facts').getAllKeys()).finally(() => database.close());
    };
    return this.until(() => this.run(storedKeys),
      (keys) => keys.filter((key) => key.startsWith(`${kind} `)).length >= count);
  }
}

/** Runs in the page. */
async function verifyInModule(replays) {
  const address = new URL('pentacade.wasm', document.querySelector('script[type=module]').src);
  const module = await WebAssembly.compile(await (await fetch(address)).arrayBuffer());
  const imports = {}; // verifying calls none of them
  for (const { module: from, name } of WebAssembly.Module.imports(module)) (imports[from] ??= {})[name] = () => 0;
  const { exports } = await WebAssembly.instantiate(module, imports);
  exports._initialize();
  return replays.map((replay) => {
    const bytes = new TextEncoder().encode(replay), at = exports.allocate(bytes.length + 1);
    new Uint8Array(exports.memory.buffer).set(bytes, at);
    const reply = exports.verify(at) || exports.error();
    const text = new Uint8Array(exports.memory.buffer, reply);
    return new TextDecoder().decode(text.subarray(0, text.indexOf(0)));
  });
}

export function testEngine(name, start) {
  test(`in ${name}`, async (t) => {
    const server = await startServer('python3', [join(root, 'tools/serve_site.py'), '--port', '0']);
    t.after(server.stop);
    const tab = new Tab(await start(t), server.address);
    await tab.send('SetTimeouts', { script: PATIENCE_MS });
    await tab.send('SetWindowRect', { width: 800, height: 560 });

    await t.test('keys lead from home into a game, and a paused run is kept across a reload', async () => {
      await tab.visit('', 'home');
      for (const next of ['map', 'briefing', 'play']) {
        await tab.type(ENTER);
        await tab.shows(({ screen }) => screen === next);
      }
      await tab.shows(({ ticks }) => ticks > 10);
      await tab.type(ESCAPE);
      const { ticks } = await tab.shows(({ screen }) => screen === 'pause');
      await tab.saved('file', 1);
      await tab.reload();
      assert.equal((await tab.shows(({ screen }) => screen === 'pause')).ticks, ticks);
      await tab.click('Resume', 'play');
      await tab.finishRun();
    });

    await t.test('the action games play to their results, which are kept across a reload', async () => {
      for (const [played, game] of GAMES.entries()) {
        await tab.visit(`?game=${game}&level=2&seed=1`, 'play');
        await tab.type(` ${RIGHT}`);
        await tab.shows(({ ticks }) => ticks > 20);
        await tab.look(`${name}-${game}`);
        await tab.finishRun();
        await tab.saved('run', played + 2);
      }
      await tab.reload();
      await tab.shows(({ screen }) => screen === 'map');
      await tab.click('Records', 'records');
      await tab.click('Replays', 'replays');
      await tab.shows(({ widgets }) => widgets.some(({ label }) => /Level 2/.test(label)));
    });

    await t.test('Words is typed, and a word is kept across a reload', async () => {
      const hasWord = ({ widgets }) => widgets.some(({ label }) => label === 'heart');
      await tab.visit('?game=words&level=40', 'words');
      await tab.shows(({ widgets }) => widgets.some(({ label }) => label.startsWith('Shuffle')));
      await tab.type(`heart${ENTER}`);
      await tab.shows(hasWord);
      await tab.saved('word', 1);
      await tab.reload();
      await tab.shows(hasWord);
      await tab.look(`${name}-words`);
    });

    await t.test("every replay gives the desktop's hash, and a link is watched", async () => {
      const files = readdirSync(join(root, 'tests/replays')).map((file) => join(root, 'tests/replays', file));
      const results = await tab.run(verifyInModule, files.map((file) => readFileSync(file, 'utf8')));
      assert.deepEqual(results.map(JSON.parse), files.map((file) => json(['verify', file], { build: 'native' })));
      await tab.visit(new URL(readFileSync(join(root, 'tests/released/1/link.txt'), 'utf8')).hash, 'replay');
      await tab.click('Watch', 'watch');
      await tab.shows(({ screen, ticks }) => screen === 'watch' && ticks > 5);
    });
  });
}
