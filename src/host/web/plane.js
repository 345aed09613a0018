// One of the page's canvases, with the textures that it needs. The first shows everything, or at a lowered resolution
// the back plane of gfx/planes.h. The front plane then lies over it on a second, and the browser stacks the two.

import { BATCH_WORDS, SheetNeed } from './frame.js';
import { Renderer } from './renderer.js';

/** How far below and above the wanted scale a sheet's may be, as ratios, before the sheet is painted again. */
const COARSER_MAX = 1.2;
const FINER_MAX = 1.9;

/** @typedef {import('./frame.js').Frame} Frame */

export class Plane {
  /** The context is gone, or it is back and empty. */
  onlost = () => {};
  onrestored = () => {};

  #sheets;
  #inFront;
  /** @type {Renderer | null} null while the context is lost */
  #renderer;
  /** @type {Map<number, number>} the scale of each sheet that has a texture */
  #scales = new Map();

  /**
   * @param {WebGLRenderingContext} gl
   * @param {import('./sheets.js').Sheets} sheets
   * @param {boolean} inFront
   */
  constructor(gl, sheets, inFront) {
    this.#sheets = sheets;
    this.#inFront = inFront;
    this.#renderer = new Renderer(gl);
    this.canvas = /** @type {HTMLCanvasElement} */ (gl.canvas);
    this.canvas.addEventListener('webglcontextlost', (event) => {
      event.preventDefault(); // asks the browser to restore it
      this.#renderer = null;
      this.#scales.clear();
      this.onlost();
    });
    this.canvas.addEventListener('webglcontextrestored', () => {
      this.#renderer = new Renderer(gl);
      this.onrestored();
    });
  }

  get renderer() {
    return this.#renderer;
  }

  /**
   * Draws its own passes of a frame, which may be none.
   * @param {Frame} frame
   * @param {number} share of the screen's resolution that it has, or 0 if it has no part in the picture
   */
  draw(frame, share) {
    const renderer = this.#renderer;
    if (!renderer) return;
    const glyphs = frame.newGlyphs(), passes = frame.passes(this.#inFront);
    if (glyphs) renderer.setGlyphs(glyphs.rows, glyphs.top);
    renderer.freeStills(frame, this.#inFront);
    this.#freeSheets(frame, renderer);
    if (passes.length === 0) return;
    this.#paintSheets(frame, passes, frame.sheetScale() * share, renderer);
    renderer.draw(frame, passes);
  }

  /**
   * @param {Frame} frame
   * @param {Renderer} renderer
   */
  #freeSheets(frame, renderer) {
    for (const sheet of this.#scales.keys()) {
      if (frame.sheetNeed(sheet) !== SheetNeed.UNNEEDED) continue;
      renderer.freeTexture(sheet);
      this.#scales.delete(sheet);
    }
  }

  /**
   * The front paints the sheets that it draws with. The back paints all that are wanted, so that one which was asked
   * for ahead of time costs nothing when its moment comes.
   * @param {Frame} frame
   * @param {number[]} passes
   * @param {number} scale
   * @param {Renderer} renderer
   */
  #paintSheets(frame, passes, scale, renderer) {
    if (!this.#inFront) {
      for (let sheet = 0; sheet < this.#sheets.count; sheet++) {
        if (frame.sheetNeed(sheet) === SheetNeed.WANTED) this.#paintSheet(sheet, scale, renderer);
      }
      return;
    }
    for (const pass of passes) {
      for (let batch = frame.batchesStart(pass); batch < frame.batchesEnd(pass); batch += BATCH_WORDS) {
        if (frame.words[batch] >= 0) this.#paintSheet(frame.words[batch], scale, renderer);
      }
    }
  }

  /**
   * @param {number} sheet
   * @param {number} scale
   * @param {Renderer} renderer
   */
  #paintSheet(sheet, scale, renderer) {
    const image = this.#sheets.image(sheet), ratio = (this.#scales.get(sheet) ?? 0) / scale;
    if (!image || (ratio > 1 / COARSER_MAX && ratio < FINER_MAX)) return;
    const fittingScale = Math.min(scale, renderer.textureSizeMax / Math.max(image.width, image.height));
    const picture = document.createElement('canvas');
    picture.width = Math.round(image.width * fittingScale);
    picture.height = Math.round(image.height * fittingScale);
    // The hint keeps the drawing on the processor, where thousands of small paths need no shaders compiled.
    picture.getContext('2d', { willReadFrequently: true })?.drawImage(image, 0, 0, picture.width, picture.height);
    renderer.setSheet(sheet, picture);
    picture.width = 0; // frees its pixels now: phones allow little canvas memory
    this.#scales.set(sheet, scale);
  }
}
