// Fetches each SVG sprite sheet when a frame first wants it, and lets it go when the core has done with it.

import { HostReport } from './core.js';
import { fetchPatiently } from './fetching.js';
import { SheetNeed } from './frame.js';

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
  /** @type {{name: string, requested: boolean, image: HTMLImageElement | null}[]} */
  #sheets;

  /** @param {import('./core.js').Core} core */
  constructor(core) {
    this.#core = core;
    this.#sheets = core.sheetNames().map((name) => ({ name, requested: false, image: null }));
  }

  /**
   * @param {number} index
   * @returns null until it has arrived
   */
  image(index) {
    return this.#sheets[index].image;
  }

  get count() {
    return this.#sheets.length;
  }

  /**
   * Call it after drawing the frame, as it may call the core.
   * @param {import('./frame.js').Frame} frame
   */
  follow(frame) {
    for (let index = 0; index < this.#sheets.length; index++) {
      const sheet = this.#sheets[index], need = frame.sheetNeed(index);
      if (need === SheetNeed.WANTED && !sheet.requested) this.#fetch(index);
      if (need === SheetNeed.UNNEEDED && sheet.image) {
        Object.assign(sheet, { requested: false, image: null });
        this.#core.sheetReady(index, false);
      }
    }
  }

  /** @param {number} index */
  async #fetch(index) {
    const sheet = this.#sheets[index];
    sheet.requested = true;
    const complain = () => this.#core.report(HostReport.LOAD_FAILED, '');
    sheet.image = await fetchPatiently(`sheets/${sheet.name}.svg`, readImage, complain);
    this.#core.sheetReady(index, true);
  }

  /** A canvas has lost its textures. The sheets are still here to make them from. */
  reportTexturesLost() {
    this.#core.texturesLost();
    this.#sheets.forEach(({ image }, index) => this.#core.sheetReady(index, image !== null));
  }
}
