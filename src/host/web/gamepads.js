// Gamepads. Browsers send no events for their buttons, so they are polled, but only while one is connected.

import { Device } from './core.js';

const PADS_MAX = 2;
const BUTTON_COUNT = 16;
const PAD_A = 1;
const POLL_MS = 8;
/** A resting stick trembles by less than this, which is not worth waking the arcade for. */
const STICK_STEP = 1 / 64;

/** @typedef {{index: number, pressed: boolean[], x: number, y: number}} Seat a pad, as the core last heard of it */

function connectedPads() {
  try {
    return [...navigator.getGamepads()].flatMap((pad) => (pad?.connected ? [pad] : []));
  } catch {
    return []; // there is no such function, or this page may not use it
  }
}

/**
 * @param {import('./core.js').Core} core
 * @param {number} id
 * @param {Seat} seat
 * @param {Gamepad} pad
 */
function reportChanges(core, id, seat, pad) {
  pad.buttons.slice(0, BUTTON_COUNT).forEach(({ pressed }, button) => {
    if (pressed === Boolean(seat.pressed[button])) return;
    seat.pressed[button] = pressed;
    core.event(pressed ? Device.PAD_DOWN : Device.PAD_UP, { code: PAD_A + button, id });
  });
  const [x = 0, y = 0] = pad.axes;
  if (Math.hypot(x - seat.x, y - seat.y) < STICK_STEP) return;
  Object.assign(seat, { x, y });
  core.event(Device.STICK, { id, x, y });
}

/** @param {import('./core.js').Core} core */
export function watchGamepads(core) {
  /** @type {(Seat | null)[]} */
  const seats = Array(PADS_MAX).fill(null);
  let timer = 0;

  function poll() {
    clearTimeout(timer);
    const pads = connectedPads();
    seats.forEach((seat, id) => {
      const pad = pads.find(({ index }) => index === seat?.index);
      if (seat && pad) {
        reportChanges(core, id, seat, pad);
      } else if (seat) {
        seats[id] = null;
        core.event(Device.PAD_GONE, { id });
      }
    });
    for (const { index } of pads) {
      const free = seats.indexOf(null);
      if (free >= 0 && !seats.some((seat) => seat?.index === index)) seats[free] = { index, pressed: [], x: 0, y: 0 };
    }
    if (pads.length > 0 && !document.hidden) timer = setTimeout(poll, POLL_MS);
  }

  addEventListener('gamepadconnected', poll);
  addEventListener('gamepaddisconnected', poll);
  document.addEventListener('visibilitychange', poll);
  poll();
}
