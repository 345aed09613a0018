// Reads a gamepad as a standard one. A browser that doesn't know a pad gives its raw axes, among which may be triggers
// that rest at -1, and a D-pad: the last two axes, or one whose value is a direction.

const BUTTON_COUNT = 16;
const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];
const CENTRED = 0.25;
/** An axis that stays centred for this long is no trigger on its way through. */
const RESTING_MS = 250;
/** An axis of eight directions runs from -1 (up) clockwise to 1, and rests beyond that. */
const BEYOND = 1.05;

/** @typedef {{pressed: boolean[], x: number, y: number}} PadState its buttons and its left stick */

/** What has been learnt of one raw axis. */
class Axis {
  restsCentred;
  hasFractions = false;
  isDirection = false;
  #offCentreMs;

  /**
   * @param {number} value
   * @param {number} nowMs
   */
  constructor(value, nowMs) {
    this.restsCentred = Math.abs(value) < CENTRED;
    this.#offCentreMs = nowMs;
  }

  /**
   * @param {number} value
   * @param {number} nowMs
   */
  learn(value, nowMs) {
    const size = Math.abs(value);
    if (size >= CENTRED) this.#offCentreMs = nowMs;
    if (nowMs - this.#offCentreMs > RESTING_MS) this.restsCentred = true;
    if (size >= CENTRED && size < 1 - CENTRED) this.hasFractions = true;
    if (size > BEYOND) this.isDirection = true;
  }
}

export class PadLayout {
  /** @type {Axis[]} */
  #axes = [];

  /**
   * @param {Gamepad} pad
   * @param {number} nowMs
   * @returns {PadState}
   */
  read({ buttons, axes, mapping }, nowMs) {
    const pressed = Array.from({ length: BUTTON_COUNT }, (_, button) => Boolean(buttons[button]?.pressed));
    if (mapping === 'standard') return { pressed, x: axes[0] ?? 0, y: axes[1] ?? 0 };

    axes.forEach((value, i) => (this.#axes[i] ??= new Axis(value, nowMs)).learn(value, nowMs));
    const [across, down] = this.#dpad(axes);
    pressed[UP] ||= down < -0.5;
    pressed[DOWN] ||= down > 0.5;
    pressed[LEFT] ||= across < -0.5;
    pressed[RIGHT] ||= across > 0.5;
    const [x, y] = [0, 1].map((i) => (this.#axes[i]?.restsCentred ? axes[i] : 0));
    return { pressed, x, y };
  }

  /** @param {readonly number[]} axes */
  #dpad(axes) {
    const direction = axes[this.#axes.findIndex(({ isDirection }) => isDirection)];
    if (direction !== undefined) {
      const angle = (direction + 1) * 3.5 * (Math.PI / 4);
      return Math.abs(direction) > BEYOND ? [0, 0] : [Math.sin(angle), -Math.cos(angle)];
    }
    const isSwitch = (/** @type {number} */ i) => i >= 2 && this.#axes[i].restsCentred && !this.#axes[i].hasFractions;
    return [axes.length - 2, axes.length - 1].map((i) => (isSwitch(i) ? axes[i] : 0));
  }
}
