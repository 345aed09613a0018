// What reaches the speaker, with a worklet and without.

/* global pentacade */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Arcade } from './support.js';

const LEVEL = '?game=turret&level=1';

/** Runs in the page. */
function recordChunks() {
  window.chunks = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    const end = when + this.buffer.duration;
    const loud = this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
    window.chunks.push({ when, end, loud, backlog: end - this.context.currentTime });
    start.call(this, when);
  };
}

for (const [way, node, plainHttp] of [
  ['in a worklet', 'AudioWorkletNode', false],
  ['on plain HTTP', 'AudioBufferSourceNode', true],
]) {
  test(`${way}, music starts at the first press and stops when muted or hidden`, async (t) => {
    const arcade = await Arcade.open(t, '?game=turret', { plainHttp });
    await arcade.page.keyboard.press('Shift');
    await arcade.hears(true);
    assert.equal(await arcade.page.evaluate(() => window.probe.source), node);
    for (const toggle of [() => arcade.page.keyboard.press('m'), (off) => arcade.setHidden(off)]) {
      await toggle(true);
      await arcade.hears(false);
      await toggle(false);
      await arcade.hears(true);
    }
  });
}

test('in a long silence the audio rests, and it wakes for music with no gesture', async (t) => {
  const arcade = await Arcade.open(t, '?game=turret');
  await arcade.page.keyboard.press('Shift');
  await arcade.hears(true);
  await arcade.setHidden(true);
  await arcade.until(() => window.probe.audioState() === 'suspended');
  await arcade.setHidden(false);
  await arcade.hears(true);
});

test('on plain HTTP, sound is queued under 100 ms ahead, without overlaps', async (t) => {
  const arcade = await Arcade.open(t, LEVEL, { plainHttp: true, prepare: recordChunks });
  await arcade.page.mouse.move(400, 100);
  await arcade.page.mouse.down();
  const chunks = await arcade.until(() => window.chunks.filter(({ loud }) => loud).length >= 10 && window.chunks);
  chunks.forEach(({ when, backlog }, i) => {
    assert.ok(backlog < 0.1, `${backlog} s are queued`);
    assert.ok(i === 0 || when > chunks[i - 1].end - 1e-9);
  });
});

test('play does not wait for the sound module, and has sound once it comes', async (t) => {
  const arcade = await Arcade.blank(t);
  await arcade.page.route('**/sound.wasm', (route) => route.abort());
  await arcade.visit('?game=turret&level=classic');
  await arcade.page.mouse.down();
  await arcade.until(() => pentacade.describe().ticks > 30);
  await arcade.page.unroute('**/sound.wasm');
  await arcade.hears(true);
});

for (const [lack, prepare] of Object.entries({
  'no AudioContext': () => { delete window.AudioContext; },
  'sound withheld for ever': () => {
    window.AudioContext = class {
      state = 'suspended';
      resume = () => new Promise(() => {});
    };
  },
})) {
  test(`with ${lack} it plays on`, async (t) => {
    const arcade = await Arcade.open(t, LEVEL, { prepare });
    await arcade.page.mouse.down();
    await arcade.until(() => pentacade.describe().ticks > 30);
  });
}

for (const [way, plainHttp] of [['in a worklet', false], ['on plain HTTP', true]]) {
  test(`${way}, only the song that is cued is fetched, and it is heard when it comes`, async (t) => {
    const arcade = await Arcade.open(t, '?game=words&level=1', { plainHttp });
    const song = new Promise((resolve) => { arcade.page.route('**/music/*', resolve); });
    await arcade.page.keyboard.press('Shift');
    const route = await song;
    assert.match(route.request().url(), /music\/words\.ini$/);
    await arcade.hears(false);
    await route.continue();
    await arcade.hears(true);
  });
}

/** Runs in the page. */
function recordLatencyHints() {
  window.hints = [];
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      window.hints.push(options.latencyHint);
    }
  };
}

test('a stage that is a song gets short buffers, and its band is heard once the run is going', async (t) => {
  const arcade = await Arcade.open(t, '?game=catcher', { prepare: recordLatencyHints });
  await arcade.press('Stage 1-1');
  await arcade.hears(true);
  await arcade.press('Play');
  await arcade.until(() => window.hints.length === 2 && window.probe.audioState() === 'running');
  assert.deepEqual(await arcade.page.evaluate(() => window.hints), [0.04, 'interactive']);
  await arcade.hears(false);
  await arcade.page.keyboard.press('Space');
  await arcade.until(() => pentacade.describe().ticks > 40 && window.probe.peak() > 0.01);
  assert.equal(await arcade.page.evaluate(() => window.hints.length), 2);
});
