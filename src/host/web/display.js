// The frame loop. It runs only while the core has new pictures and the page can show them.

import { Device } from './core.js';
import { Surface } from './frame.js';
import { Plane } from './plane.js';
import { openWebGl } from './renderer.js';
import { Sheets } from './sheets.js';
import { watchViewport } from './viewport.js';

const REFRESH_SAMPLES = 8;
const REFRESH_SAMPLES_LEAST = 3;

/**
 * Times the display while the page has nothing to draw. No browser tells its rate, and one that saves power halves it.
 * @returns a function that ends this, and gives the time between two pictures, or 0 if it saw too few
 */
export function timeRefresh() {
  /** @type {number[]} */
  const times = [];
  let ended = false;
  const note = (/** @type {number} */ nowMs) => {
    if (!ended && times.push(nowMs) <= REFRESH_SAMPLES) requestAnimationFrame(note);
  };
  requestAnimationFrame(note);
  return () => {
    ended = true;
    const gaps = times.slice(1).map((ms, i) => ms - times[i]);
    return gaps.length >= REFRESH_SAMPLES_LEAST ? Math.min(...gaps) : 0;
  };
}

export class Display {
  /** Called after each step of the core, whether or not it drew. */
  onstep = () => {};

  #core;
  #sheets;
  #back;
  /** @type {Plane | null} made when the resolution is first lowered */
  #front = null;
  #frontShown = false;
  #viewport = { width: 1, height: 1, density: 1 };
  #requested = true; // until it is started

  /**
   * @param {import('./core.js').Core} core
   * @param {HTMLCanvasElement} canvas
   * @param {WebGLRenderingContext} gl
   */
  constructor(core, canvas, gl) {
    this.#core = core;
    this.#sheets = new Sheets(core);
    this.#back = this.#newPlane(gl, false);
    watchViewport(canvas, (viewport) => {
      this.#viewport = viewport;
      core.resize(viewport);
    });
  }

  /**
   * @param {WebGLRenderingContext} gl
   * @param {boolean} inFront
   */
  #newPlane(gl, inFront) {
    const plane = new Plane(gl, this.#sheets, inFront);
    plane.onlost = () => this.#core.event(Device.FOCUS_LOST);
    plane.onrestored = () => this.#sheets.reportTexturesLost();
    return plane;
  }

  /** @param {number} refreshMs from timeRefresh */
  start(refreshMs) {
    this.#core.setGraphics(this.#back.renderer?.textureSizeMax ?? 0, refreshMs);
    this.#requested = false;
    this.wake();
  }

  /** Whether `onstep` is about to be called. */
  get isAwake() {
    return this.#requested && !document.hidden;
  }

  /** Asks the core for a picture at the browser's next frame. */
  wake() {
    if (this.#requested || document.hidden) return;
    this.#requested = true;
    requestAnimationFrame((nowMs) => this.#step(nowMs));
  }

  /** @param {number} nowMs */
  #step(nowMs) {
    this.#requested = false;
    if (document.hidden || !this.#back.renderer || (this.#frontShown && !this.#front?.renderer)) return;
    const frame = this.#core.frame(nowMs, Date.now());
    if (frame) {
      this.#draw(frame);
      this.wake();
    }
    this.onstep();
  }

  /** @param {import('./frame.js').Frame} frame */
  #draw(frame) {
    const frontWidth = frame.width(Surface.FRONT), hasFront = frontWidth > 0;
    if (hasFront && !this.#front && !this.#openFront(frame)) {
      this.#core.setGraphics(0, 0); // the browser allows no second context, so the resolution stays as it is
      this.#sheets.reportTexturesLost();
      return;
    }
    this.#back.draw(frame, (frame.width(Surface.SCREEN) || frame.width(Surface.BACK)) / this.#viewport.width);
    this.#front?.draw(frame, frontWidth / this.#viewport.width);
    if (this.#front && hasFront !== this.#frontShown) this.#front.canvas.hidden = !hasFront;
    this.#frontShown = hasFront;
    this.#sheets.follow(frame);
  }

  /** @param {import('./frame.js').Frame} frame */
  #openFront(frame) {
    const canvas = Object.assign(document.createElement('canvas'), { className: 'front', ariaHidden: 'true' });
    const gl = openWebGl(canvas, { alpha: true, preserveDrawingBuffer: true });
    if (!gl) return false;
    this.#front = this.#newPlane(gl, true);
    this.#front.renderer?.setGlyphs(frame.glyphRows(), 0);
    this.#back.canvas.after(canvas);
    this.#back.canvas.width ||= 1; // it takes the input, and is hidden until it has a size
    return true;
  }
}
