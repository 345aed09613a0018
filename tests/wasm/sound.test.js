// The arcade's module gives commands, and the sound module obeys them.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Device } from '../../src/host/web/core.js';
import { QUANTUM, Synth } from '../../src/host/web/sound/synth.js';
import { builtFile, startedCore } from './support.js';

const RATE = 64 * QUANTUM;
const SCAN = { M: 16, ESCAPE: 41, DOWN: 81, CONTROL: 224 };

async function start(game, level) {
  const { core } = await startedCore();
  const wanted = [];
  const { instance } = await WebAssembly.instantiate(builtFile('sound.wasm'));
  const synth = new Synth(instance, (path) => wanted.push(path));
  let nowMs = 0;
  const frame = () => {
    core.frame(nowMs += 16, 0);
    return core.audioCommandsDue(nowMs) ? core.takeAudioCommands() : null;
  };
  const press = (code) => {
    for (const type of [Device.KEY_DOWN, Device.KEY_UP]) core.event(type, { code });
    const commands = frame();
    if (commands) synth.obey(commands);
  };
  /** The peak of the next seconds. */
  const listen = (seconds) => {
    const channels = [new Float32Array(seconds * RATE), new Float32Array(seconds * RATE)];
    synth.fill(channels, RATE);
    nowMs += seconds * 1000;
    return Math.min(...channels.map((samples) => samples.reduce((peak, sample) => Math.max(peak, sample))));
  };
  core.open({ game, level, seed: '1' });
  return { core, synth, frame, press, listen, wanted };
}

test('a game\'s song is asked for once, when it is cued, and starts when it comes', async () => {
  const { synth, frame, listen, wanted } = await start('turret', '1');
  for (const commands of Array.from({ length: 100 }, frame).filter(Boolean)) synth.obey(commands);
  assert.deepEqual(wanted, ['music/turret.ini']);
  listen(4);
  assert.ok(synth.silent());
  synth.supply({ path: wanted[0], bytes: Uint8Array.from(builtFile(wanted[0])).buffer });
  assert.ok(listen(4) > 0.02);
});

test('music plays on with no frames, lapses after three minutes, and comes back with a key', async () => {
  const { synth, frame, press, listen } = await start(null, null);
  synth.obey(frame());
  listen(160);
  assert.ok(listen(2) > 0.02);
  listen(20);
  assert.ok(synth.silent());
  press(SCAN.CONTROL); // which makes no sound of its own
  listen(5);
  assert.ok(listen(2) > 0.02);
});

test('frames with no news give commands only once a second', async () => {
  const { frame } = await start(null, null);
  assert.equal(Array.from({ length: 200 }, frame).filter(Boolean).length, 4);
});

test('an effect sounds in a pause, where there is no music, unless it is muted', async () => {
  const { synth, press, listen } = await start('turret', '1');
  press(SCAN.ESCAPE);
  listen(4);
  assert.ok(synth.silent());
  press(SCAN.DOWN);
  assert.ok(listen(1) > 0.005);
  press(SCAN.M);
  listen(4);
  press(SCAN.DOWN);
  assert.equal(listen(1), 0);
});

test('an effect is still played if the speaker is a moment late, and dropped if it is later', async () => {
  for (const [lateMs, heard] of [[200, true], [400, false]]) {
    const { core, synth, press, listen } = await start('turret', '1');
    press(SCAN.ESCAPE);
    listen(4);
    core.event(Device.KEY_DOWN, { code: SCAN.DOWN });
    for (const ms of [5000, 5100, 5000 + lateMs]) assert.ok(core.audioCommandsDue(ms));
    synth.obey(core.takeAudioCommands());
    assert.equal(listen(1) > 0, heard);
  }
});
