// A Frame, of gfx/frame.h, read where it lies in the module's memory. It lasts until the next call of the core.

export const GLYPH_ATLAS_SIZE = 2048;
export const TEXTURE_GLYPHS = -1;
export const VERTEX_BYTES = 20;
export const BATCH_WORDS = 4;

export const Blend = Object.freeze({ NORMAL: 0, ADD: 1, OVER: 2, COPY: 3 });
export const Surface = Object.freeze({ SCREEN: 0, BACK: 1, FRONT: 2, FIRST_STILL: 3 });
export const SheetNeed = Object.freeze({ UNNEEDED: 0, IDLE: 1, WANTED: 2 });

// Where each field of a struct is, in words.
export const Pass = Object.freeze({
  SURFACE: 0, X: 1, Y: 2, W: 3, H: 4, OPAQUE: 5, SHIFT_X: 6, SHIFT_Y: 7, FIRST_BATCH: 8, BATCH_COUNT: 9,
});
const Field = Object.freeze({
  VERTICES: 0, INDICES: 1, BATCHES: 2, PASSES: 3, VERTEX_COUNT: 4, INDEX_COUNT: 5, BATCH_COUNT: 6, PASS_COUNT: 7,
  SURFACES: 8, GLYPH_ALPHA: 9, GLYPH_TOP: 10, GLYPH_BOTTOM: 11, SHEET_NEEDS: 12, SHEET_SCALE: 13,
});
const PASS_WORDS = 10;
const SURFACE_WORDS = 3;
const WORD_BYTES = 4;

export class Frame {
  #at;
  #bytes;
  #floats;

  /**
   * @param {ArrayBuffer} memory
   * @param {number} address
   */
  constructor(memory, address) {
    /** All of the memory. */
    this.words = new Int32Array(memory);
    this.#bytes = new Uint8Array(memory);
    this.#floats = new Float32Array(memory);
    this.#at = address / WORD_BYTES;
  }

  /** @param {number} field */
  #get(field) {
    return this.words[this.#at + field];
  }

  vertices() {
    return new Uint8Array(this.words.buffer, this.#get(Field.VERTICES), this.#get(Field.VERTEX_COUNT) * VERTEX_BYTES);
  }

  indices() {
    return new Uint16Array(this.words.buffer, this.#get(Field.INDICES), this.#get(Field.INDEX_COUNT));
  }

  /**
   * @param {boolean} inFront
   * @returns where each pass for the front, or for the rest, starts in `words`
   */
  passes(inFront) {
    const passes = [], first = this.#get(Field.PASSES) / WORD_BYTES;
    for (let pass = first; pass < first + this.#get(Field.PASS_COUNT) * PASS_WORDS; pass += PASS_WORDS) {
      if (this.inFront(this.words[pass + Pass.SURFACE]) === inFront) passes.push(pass);
    }
    return passes;
  }

  /**
   * @param {number} pass
   * @returns where its batches start in `words`. Each is a texture, a blend, a first index and an index count
   */
  batchesStart(pass) {
    return this.#get(Field.BATCHES) / WORD_BYTES + this.words[pass + Pass.FIRST_BATCH] * BATCH_WORDS;
  }

  /** @param {number} pass */
  batchesEnd(pass) {
    return this.batchesStart(pass) + this.words[pass + Pass.BATCH_COUNT] * BATCH_WORDS;
  }

  /** @param {number} surface */
  #surface(surface) {
    return this.#get(Field.SURFACES) / WORD_BYTES + surface * SURFACE_WORDS;
  }

  /** @param {number} surface */
  width(surface) {
    return this.words[this.#surface(surface)];
  }

  /** @param {number} surface */
  height(surface) {
    return this.words[this.#surface(surface) + 1];
  }

  /** @param {number} surface */
  inFront(surface) {
    return this.words[this.#surface(surface) + 2] !== 0;
  }

  /** @returns the rows of the glyph texture that changed, if any */
  newGlyphs() {
    const top = this.#get(Field.GLYPH_TOP), bottom = this.#get(Field.GLYPH_BOTTOM);
    return top < bottom ? { top, rows: this.glyphRows(top, bottom) } : null;
  }

  glyphRows(top = 0, bottom = GLYPH_ATLAS_SIZE) {
    const address = this.#get(Field.GLYPH_ALPHA);
    return this.#bytes.subarray(address + top * GLYPH_ATLAS_SIZE, address + bottom * GLYPH_ATLAS_SIZE);
  }

  /** @param {number} sheet */
  sheetNeed(sheet) {
    return this.#bytes[this.#get(Field.SHEET_NEEDS) + sheet];
  }

  sheetScale() {
    return this.#floats[this.#at + Field.SHEET_SCALE];
  }
}
