// Gamepads that a browser doesn't know, as their raw axes.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PadLayout } from '../../src/host/web/pad_layout.js';

/** Gives a function from the axes, 8 ms after the last, to the stick's x and the D-pad's directions. */
function unknownPad() {
  const layout = new PadLayout();
  let nowMs = 0;
  return (...axes) => {
    const { pressed, x } = layout.read({ mapping: '', buttons: [], axes }, nowMs += 8);
    return [x, ['up', 'down', 'left', 'right'].filter((_, i) => pressed[12 + i]).join(' ')];
  };
}

test('an axis that rests at -1 is no stick, even when it is pulled through the centre', () => {
  const read = unknownPad();
  for (const x of [-1, -1, -0.4, 0, 0.5, 1, 0, -1]) assert.deepEqual(read(x, 0), [0, '']);
});

test('a stick that was held over when the pad appeared works once it has rested', () => {
  const read = unknownPad();
  read(-1, 0);
  for (let poll = 0; poll < 40; poll++) read(0, 0);
  assert.deepEqual(read(-1, 0), [-1, '']);
});

test('the last two axes are a D-pad, unless they are triggers', () => {
  const read = unknownPad(), triggers = unknownPad();
  read(0, 0, 0, 0, 0);
  assert.deepEqual(read(0, 0, 0, -1, 1), [0, 'down left']);
  triggers(0, 0, 0, 0, 0, 0); // some browsers say 0 until the first pull
  triggers(0, 0, 0, 0, -0.5, 0.4);
  assert.deepEqual(triggers(0, 0, 0, 0, -1, -1), [0, '']);
});

test('one axis of eight directions is a D-pad', () => {
  const read = unknownPad();
  assert.deepEqual(read(0, 0, 9 / 7, 0), [0, '']);
  assert.deepEqual([0, 1, 2, 3, 4, 5, 6, 7].map((step) => read(0, 0, step * 2 / 7 - 1, 0)[1]),
    ['up', 'up right', 'right', 'down right', 'down', 'down left', 'left', 'up left']);
});
