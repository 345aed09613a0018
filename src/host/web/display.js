// The frame loop. It runs only while the core has new pictures and the page can show them.

import { Device } from './core.js';
import { Renderer } from './renderer.js';
import { Sheets } from './sheets.js';
import { watchViewport } from './viewport.js';

export class Display {
  /** Called after each step of the core, whether or not it drew. */
  onstep = () => {};

  #core;
  #sheets;
  /** @type {Renderer | null} null while the context is lost */
  #renderer;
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
    this.#renderer = new Renderer(gl);
    watchViewport(canvas, (viewport) => {
      this.#viewport = viewport;
      core.resize(viewport);
    });
    canvas.addEventListener('webglcontextlost', (event) => {
      event.preventDefault(); // asks the browser to restore it
      this.#renderer = null;
      core.event(Device.FOCUS_LOST);
    });
    canvas.addEventListener('webglcontextrestored', () => {
      this.#renderer = new Renderer(gl);
      this.#sheets.forgetTextures();
    });
  }

  start() {
    this.#requested = false;
    this.wake();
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
    if (document.hidden || !this.#renderer) return;
    const frame = this.#core.frame(nowMs, Date.now());
    if (frame) {
      this.#renderer.draw(frame, this.#viewport);
      this.#sheets.supply(frame, this.#renderer, () => this.#core.event(Device.SHOWN));
      this.wake();
    }
    this.onstep();
  }
}
