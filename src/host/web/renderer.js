// Draws passes of the core's frames on one canvas, with WebGL 1. When the context is lost so is all of this: make a
// new Renderer.

import { BATCH_WORDS, Blend, GLYPH_ATLAS_SIZE, Pass, Surface, TEXTURE_GLYPHS, VERTEX_BYTES } from './frame.js';
import { useNewProgram } from './shaders.js';

const COLOUR_OFFSET = 8;
const UV_OFFSET = 12;

/** @typedef {import('./frame.js').Frame} Frame */
/** @typedef {{width: number, height: number, framebuffer: WebGLFramebuffer | null}} Target */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {WebGLContextAttributes} options
 * @returns null where there is no WebGL
 */
export function openWebGl(canvas, options = {}) {
  // The core smooths its own edges.
  return canvas.getContext('webgl', { alpha: false, antialias: false, depth: false, ...options });
}

export class Renderer {
  #gl;
  #placeUniform;
  #modeUniform;
  /** @type {Map<number, WebGLTexture>} by the numbers of gfx/frame.h */
  #textures = new Map();
  /** @type {Map<number, Target>} by surface */
  #stills = new Map();
  /** @type {Target} */
  #canvas = { width: 0, height: 0, framebuffer: null };
  // What is set already. Each call of WebGL costs more than comparing.
  #texture = NaN;
  #mode = NaN;
  #blending = false;
  #scissoring = false;
  #opaque = false;
  /** @type {Target | null} */
  #target = null;

  /** @param {WebGLRenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
    const program = useNewProgram(gl);
    this.#placeUniform = gl.getUniformLocation(program, 'placing');
    this.#modeUniform = gl.getUniformLocation(program, 'mode');
    /** @type {number} */
    this.textureSizeMax = gl.getParameter(gl.MAX_TEXTURE_SIZE);

    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    /** @type {[string, number, number, number][]} */
    const attributes = [
      ['position', 2, gl.FLOAT, 0],
      ['colour', 4, gl.UNSIGNED_BYTE, COLOUR_OFFSET],
      ['uv', 2, gl.FLOAT, UV_OFFSET],
    ];
    for (const [name, count, type, offset] of attributes) {
      const location = gl.getAttribLocation(program, name);
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, count, type, type === gl.UNSIGNED_BYTE, VERTEX_BYTES, offset);
    }

    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    this.#bindTexture(TEXTURE_GLYPHS);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.ALPHA, GLYPH_ATLAS_SIZE, GLYPH_ATLAS_SIZE, 0, gl.ALPHA, gl.UNSIGNED_BYTE, null);
  }

  /** @param {number} id its texture is made on first use */
  #bindTexture(id) {
    if (id === this.#texture) return;
    const gl = this.#gl;
    this.#texture = id;
    const known = this.#textures.get(id);
    const texture = known ?? gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    if (known) return;
    this.#textures.set(id, texture);
    const filter = id < TEXTURE_GLYPHS ? gl.NEAREST : gl.LINEAR; // a still is copied pixel for pixel
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  }

  /** @param {number} id */
  freeTexture(id) {
    this.#gl.deleteTexture(this.#textures.get(id) ?? null);
    this.#textures.delete(id);
    this.#texture = NaN;
  }

  /**
   * @param {number} sheet
   * @param {HTMLCanvasElement} picture
   */
  setSheet(sheet, picture) {
    const gl = this.#gl;
    this.#bindTexture(sheet);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, picture);
  }

  /**
   * @param {Uint8Array} rows
   * @param {number} top
   */
  setGlyphs(rows, top) {
    const gl = this.#gl, rowCount = rows.length / GLYPH_ATLAS_SIZE;
    this.#bindTexture(TEXTURE_GLYPHS);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, top, GLYPH_ATLAS_SIZE, rowCount, gl.ALPHA, gl.UNSIGNED_BYTE, rows);
  }

  /**
   * Frees the stills that a frame has no use for on this canvas.
   * @param {Frame} frame
   * @param {boolean} inFront
   */
  freeStills(frame, inFront) {
    for (const [surface, { framebuffer }] of this.#stills) {
      if (frame.width(surface) > 0 && frame.inFront(surface) === inFront) continue;
      this.#gl.deleteFramebuffer(framebuffer);
      this.freeTexture(TEXTURE_GLYPHS - surface);
      this.#stills.delete(surface);
    }
  }

  /**
   * @param {Frame} frame
   * @param {number[]} passes where each starts in `frame.words`
   */
  draw(frame, passes) {
    const gl = this.#gl, { words } = frame;
    gl.bufferData(gl.ARRAY_BUFFER, frame.vertices(), gl.STREAM_DRAW);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, frame.indices(), gl.STREAM_DRAW);
    for (const pass of passes) {
      this.#beginPass(frame, pass);
      const end = frame.batchesEnd(pass);
      for (let batch = frame.batchesStart(pass); batch < end; batch += BATCH_WORDS) {
        const texture = words[batch], blend = words[batch + 1], firstIndex = words[batch + 2], count = words[batch + 3];
        this.#bindTexture(texture);
        this.#useMode(texture, blend);
        gl.drawElements(gl.TRIANGLES, count, gl.UNSIGNED_SHORT, firstIndex * Uint16Array.BYTES_PER_ELEMENT);
      }
    }
  }

  /**
   * @param {Frame} frame
   * @param {number} pass
   */
  #beginPass(frame, pass) {
    const gl = this.#gl, { words } = frame, surface = words[pass + Pass.SURFACE];
    const width = frame.width(surface), height = frame.height(surface), still = surface >= Surface.FIRST_STILL;
    const target = still ? this.#still(surface, width, height) : this.#sizeCanvas(width, height);
    if (target !== this.#target || still) this.#aim(target, words[pass + Pass.SHIFT_X], words[pass + Pass.SHIFT_Y]);

    const x = words[pass + Pass.X], y = words[pass + Pass.Y], w = words[pass + Pass.W], h = words[pass + Pass.H];
    const scissoring = w < width || h < height, opaque = words[pass + Pass.OPAQUE] !== 0;
    if (scissoring !== this.#scissoring) gl[scissoring ? 'enable' : 'disable'](gl.SCISSOR_TEST);
    if (scissoring) gl.scissor(x, still ? y : height - y - h, w, h);
    if (opaque !== this.#opaque) gl.clearColor(0, 0, 0, Number(opaque));
    this.#scissoring = scissoring;
    this.#opaque = opaque;
    gl.clear(gl.COLOR_BUFFER_BIT);
  }

  /**
   * A canvas counts its rows from the bottom. A still is drawn upside down, so that it is read from the top.
   * @param {Target} target
   * @param {number} shiftX
   * @param {number} shiftY
   */
  #aim(target, shiftX, shiftY) {
    const gl = this.#gl, { width, height, framebuffer } = target, down = framebuffer ? 1 : -1;
    this.#target = target;
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    if (framebuffer) gl.viewport(0, 0, width, height);
    else gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.uniform4f(this.#placeUniform, 2 / width, (2 / height) * down, (2 * shiftX) / width - 1,
      ((2 * shiftY) / height - 1) * down);
  }

  /**
   * Sizing a canvas clears it, so it waits until there is something to put there.
   * @param {number} width
   * @param {number} height
   */
  #sizeCanvas(width, height) {
    if (this.#canvas.width !== width || this.#canvas.height !== height) {
      this.#canvas = { width, height, framebuffer: null };
      Object.assign(this.#gl.canvas, { width, height });
    }
    return this.#canvas;
  }

  /**
   * @param {number} surface
   * @param {number} width
   * @param {number} height
   * @returns {Target}
   */
  #still(surface, width, height) {
    const gl = this.#gl, id = TEXTURE_GLYPHS - surface, known = this.#stills.get(surface);
    if (known?.width === width && known.height === height) return known;
    const still = { width, height, framebuffer: known?.framebuffer ?? gl.createFramebuffer() };
    this.#stills.set(surface, still);
    this.#bindTexture(id);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
    gl.bindFramebuffer(gl.FRAMEBUFFER, still.framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.#textures.get(id) ?? null, 0);
    return still;
  }

  /**
   * @param {number} texture
   * @param {number} blend
   */
  #useMode(texture, blend) {
    const gl = this.#gl, blending = blend !== Blend.COPY;
    if (blending !== this.#blending) gl[blending ? 'enable' : 'disable'](gl.BLEND);
    this.#blending = blending;
    const alphaOnly = Number(texture === TEXTURE_GLYPHS), hides = Number(blend !== Blend.ADD);
    if (this.#mode === 2 * alphaOnly + hides) return;
    this.#mode = 2 * alphaOnly + hides;
    gl.uniform2f(this.#modeUniform, alphaOnly, hides);
  }
}
