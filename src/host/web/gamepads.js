// Gamepads. Browsers send no events for their buttons, so they are polled, but only while one is connected.

import { Device } from './core.js';
import { PadLayout } from './pad_layout.js';
import { stayAwake } from './wake_lock.js';

const PAD_A = 1;
const POLL_MS = 8;
/** A resting stick trembles by less than this, which is not worth waking the arcade for. */
const STICK_STEP = 1 / 64;
const STICK_PUSHED = 0.5;

/** @typedef {import('./pad_layout.js').PadState} PadState */

function connectedPads() {
  try {
    return [...navigator.getGamepads()].flatMap((pad) => (pad?.connected ? [pad] : []));
  } catch {
    return []; // there is no such function, or this page may not use it
  }
}

/**
 * @param {import('./core.js').Core} core
 * @param {() => void} onPress of any button
 */
export function watchGamepads(core, onPress) {
  /** @type {Map<number, {layout: PadLayout, told: PadState}>} by index; `told` is what the core last heard */
  const known = new Map();
  let timer = 0;

  /**
   * @param {number} id
   * @param {PadState} told
   * @param {PadState} now
   */
  function reportChanges(id, told, { pressed, x, y }) {
    pressed.forEach((down, button) => {
      if (down === Boolean(told.pressed[button])) return;
      told.pressed[button] = down;
      if (down) onPress();
      stayAwake();
      const ms = performance.now() - POLL_MS / 2; // it happened at some time since the last poll
      core.event(down ? Device.PAD_DOWN : Device.PAD_UP, { code: PAD_A + button, id, ms });
    });
    if (Math.hypot(x - told.x, y - told.y) < STICK_STEP) return;
    Object.assign(told, { x, y });
    if (Math.hypot(x, y) > STICK_PUSHED) stayAwake();
    core.event(Device.STICK, { id, x, y });
  }

  function poll() {
    clearTimeout(timer);
    const pads = connectedPads();
    for (const id of known.keys()) {
      if (pads.some(({ index }) => index === id)) continue;
      known.delete(id);
      core.event(Device.PAD_GONE, { id });
    }
    for (const pad of pads) {
      const entry = known.get(pad.index) ?? { layout: new PadLayout(), told: { pressed: [], x: 0, y: 0 } };
      known.set(pad.index, entry);
      reportChanges(pad.index, entry.told, entry.layout.read(pad, performance.now()));
    }
    if (pads.length > 0 && !document.hidden) timer = setTimeout(poll, POLL_MS);
  }

  addEventListener('gamepadconnected', poll);
  addEventListener('gamepaddisconnected', poll);
  document.addEventListener('visibilitychange', poll);
  poll();
}
