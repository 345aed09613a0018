// Mouse, pen, fingers and wheel. Only pointer events are used, so that one tap never acts twice.

import { Device } from './core.js';

/** @type {Record<string, number>} */
const EVENT_TYPES = {
  pointerdown: Device.POINTER_DOWN,
  pointermove: Device.POINTER_MOVE,
  pointerup: Device.POINTER_UP,
  pointercancel: Device.POINTER_CANCEL,
};
/** The bit in `event.buttons` of each PointerButton: left, middle and right. */
const BUTTON_BITS = [1, 4, 2];
const POINTER_FINGER = 3;
/** By `event.deltaMode`: pixels, lines and pages. */
const NOTCHES_PER_DELTA = [1 / 100, 1 / 3, 3];

/**
 * @param {import('./core.js').Core} core
 * @param {HTMLCanvasElement} canvas
 */
export function watchPointers(core, canvas) {
  let heldButtons = 0;
  /** @type {Map<number, number>} our id for each finger that is down: a browser's own may be 0, the mouse's */
  const fingers = new Map();
  let lastFingerId = 0;

  /** @param {PointerEvent} event */
  function placeAndTime(event) {
    const box = canvas.getBoundingClientRect();
    return {
      x: (event.clientX - box.left) * devicePixelRatio,
      y: (event.clientY - box.top) * devicePixelRatio,
      ms: event.timeStamp,
    };
  }

  /** @param {PointerEvent} event */
  function onFinger(event) {
    if (event.type === 'pointerdown') fingers.set(event.pointerId, ++lastFingerId);
    const id = fingers.get(event.pointerId);
    if (id === undefined) return;
    core.event(EVENT_TYPES[event.type], { code: POINTER_FINGER, id, ...placeAndTime(event) });
    if (event.type === 'pointerup' || event.type === 'pointercancel') fingers.delete(event.pointerId);
  }

  /**
   * A second button pressed or released while another is held arrives as a move, so every event is compared.
   * @param {PointerEvent} event
   */
  function onMouse(event) {
    const at = placeAndTime(event);
    const cancelled = event.type === 'pointercancel';
    if (!cancelled) core.event(Device.POINTER_MOVE, at);
    // A button that was already down when the mouse came in is not a press.
    const buttons = cancelled ? 0 : event.buttons & (event.button < 0 ? heldButtons : ~0);
    const release = cancelled ? Device.POINTER_CANCEL : Device.POINTER_UP;
    BUTTON_BITS.forEach((bit, code) => {
      if ((buttons ^ heldButtons) & bit) core.event(buttons & bit ? Device.POINTER_DOWN : release, { code, ...at });
    });
    heldButtons = buttons;
  }

  for (const type of /** @type {const} */ (['pointerdown', 'pointermove', 'pointerup', 'pointercancel'])) {
    canvas.addEventListener(type, (event) => (event.pointerType === 'touch' ? onFinger(event) : onMouse(event)));
  }
  canvas.addEventListener('pointerdown', (event) => canvas.setPointerCapture(event.pointerId));
  canvas.addEventListener('pointerleave', (event) => {
    if (event.pointerType !== 'touch') core.event(Device.MOUSE_LEFT);
  });

  canvas.addEventListener('wheel', (event) => {
    if (event.ctrlKey || event.metaKey) return; // the browser's zoom
    event.preventDefault();
    core.event(Device.WHEEL, { y: event.deltaY * NOTCHES_PER_DELTA[event.deltaMode] });
  }, { passive: false });

  // The right and middle buttons are the arcade's: no menu, and no scrolling by the browser.
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  canvas.addEventListener('mousedown', (event) => {
    if (event.button === 1) event.preventDefault();
  });
}
