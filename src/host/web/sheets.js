// Fetches each SVG sprite sheet when a frame first wants it, and has the browser draw it at the screen's scale.

import { HostReport } from './core.js';
import { fetchPatiently } from './fetching.js';

/** How far the wanted scale may stray from a texture's, as a ratio, before the sheet is drawn again. */
const SCALE_TOLERANCE = 1.2;

/** @param {Response} response */
async function readImage(response) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([await response.text()], { type: 'image/svg+xml' }));
  try {
    await image.decode();
  } finally {
    URL.revokeObjectURL(image.src);
  }
  return image;
}

export class Sheets {
  #core;
  /** @type {{name: string, requested: boolean, image: HTMLImageElement | null, scale: number}[]} */
  #sheets;

  /** @param {import('./core.js').Core} core */
  constructor(core) {
    this.#core = core;
    this.#sheets = core.sheetNames().map((name) => ({ name, requested: false, image: null, scale: 0 }));
  }

  /**
   * Gives the renderer the sheets that a frame wanted, as far as they have arrived.
   * @param {import('./core.js').Frame} frame
   * @param {import('./renderer.js').Renderer} renderer
   * @param {() => void} onArrival called when there is more to give, at the next frame
   */
  supply({ sheetsWanted, sheetScale }, renderer, onArrival) {
    this.#sheets.forEach((sheet, index) => {
      if (!(sheetsWanted & (1 << index))) return;
      if (!sheet.requested) {
        sheet.requested = true;
        const complain = () => this.#core.report(HostReport.LOAD_FAILED, '');
        fetchPatiently(`sheets/${sheet.name}.svg`, readImage, complain).then((image) => {
          sheet.image = image;
          onArrival();
        });
      }
      const ratio = sheet.scale / sheetScale;
      if (!sheet.image || (ratio < SCALE_TOLERANCE && ratio > 1 / SCALE_TOLERANCE)) return;
      paint(sheet.image, sheetScale, renderer, index);
      sheet.scale = sheetScale;
      this.#core.sheetReady(index);
    });
  }

  /** The renderer's textures are gone. */
  forgetTextures() {
    for (const sheet of this.#sheets) sheet.scale = 0;
    this.#core.texturesLost();
  }
}

/**
 * @param {HTMLImageElement} image
 * @param {number} scale
 * @param {import('./renderer.js').Renderer} renderer
 * @param {number} index
 */
function paint(image, scale, renderer, index) {
  const fittingScale = Math.min(scale, renderer.textureSizeMax / Math.max(image.width, image.height));
  const picture = document.createElement('canvas');
  picture.width = Math.round(image.width * fittingScale);
  picture.height = Math.round(image.height * fittingScale);
  // The hint keeps the drawing on the processor, where thousands of small paths need no shaders compiled.
  picture.getContext('2d', { willReadFrequently: true })?.drawImage(image, 0, 0, picture.width, picture.height);
  renderer.setSheet(index, picture);
  picture.width = 0; // frees its pixels now: phones allow little canvas memory
}
