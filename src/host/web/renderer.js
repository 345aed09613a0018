// Draws the core's frames with WebGL 1. When the context is lost so is all of this: make a new Renderer.

import { BATCH_WORDS, GLYPH_ATLAS_SIZE, VERTEX_BYTES } from './core.js';

const TEXTURE_GLYPHS = -1;
const BLEND_ADD = 1;
const COLOUR_OFFSET = 8;
const UV_OFFSET = 12;

const VERTEX_SHADER = `
  uniform vec2 size;
  attribute vec2 position;
  attribute vec4 colour;
  attribute vec2 uv;
  varying vec4 tint;
  varying vec2 place;
  void main() {
    gl_Position = vec4((position / size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    tint = colour;
    place = uv;
  }`;

// Textures are premultiplied, so that filtering leaves no dark fringe; vertex colours are not. The glyph texture
// holds only alpha. Light is added by hiding nothing of what is behind it, so one blend serves for all.
// Medium precision can't tell the texels of a large texture apart.
const FRAGMENT_SHADER = `
  #ifdef GL_FRAGMENT_PRECISION_HIGH
  precision highp float;
  #else
  precision mediump float;
  #endif
  uniform sampler2D image;
  uniform vec2 mode;
  varying vec4 tint;
  varying vec2 place;
  void main() {
    vec4 texel = texture2D(image, place);
    gl_FragColor = vec4(texel.rgb + texel.a * mode.x, texel.a * mode.y) * vec4(tint.rgb * tint.a, tint.a);
  }`;

/**
 * @param {HTMLCanvasElement} canvas
 * @returns null where there is no WebGL
 */
export function openWebGl(canvas) {
  // The core smooths its own edges.
  return canvas.getContext('webgl', { alpha: false, antialias: false, depth: false });
}

/** @param {WebGLRenderingContext} gl */
function useNewProgram(gl) {
  const program = gl.createProgram();
  /** @type {[number, string][]} */
  const stages = [[gl.VERTEX_SHADER, VERTEX_SHADER], [gl.FRAGMENT_SHADER, FRAGMENT_SHADER]];
  for (const [type, source] of stages) {
    const shader = gl.createShader(type);
    if (!shader) return program; // the context is lost again
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
    throw new Error(`WebGL refused the shaders: ${gl.getProgramInfoLog(program)}`);
  }
  gl.useProgram(program);
  return program;
}

export class Renderer {
  #gl;
  #sizeUniform;
  #modeUniform;
  /** @type {Map<number, WebGLTexture>} */
  #textures = new Map();
  // What is set already. Each call of WebGL costs more than comparing.
  #texture = NaN;
  #mode = NaN;
  /** @type {import('./viewport.js').Viewport | null} */
  #viewport = null;

  /** @param {WebGLRenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
    const program = useNewProgram(gl);
    this.#sizeUniform = gl.getUniformLocation(program, 'size');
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

    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    this.#bindTexture(TEXTURE_GLYPHS);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.ALPHA, GLYPH_ATLAS_SIZE, GLYPH_ATLAS_SIZE, 0, gl.ALPHA, gl.UNSIGNED_BYTE, null);
  }

  /** @param {number} id a sheet, or TEXTURE_GLYPHS. Its texture is made on first use */
  #bindTexture(id) {
    if (id === this.#texture) return;
    const gl = this.#gl;
    this.#texture = id;
    const known = this.#textures.get(id);
    const texture = known ?? gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    if (known) return;
    this.#textures.set(id, texture);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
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
   * @param {import('./core.js').Frame} frame
   * @param {import('./viewport.js').Viewport} viewport
   */
  draw(frame, viewport) {
    const gl = this.#gl, { batches } = frame;
    if (viewport !== this.#viewport) this.#resize(viewport);
    gl.clear(gl.COLOR_BUFFER_BIT);
    if (frame.glyphRows) this.#uploadGlyphs(frame.glyphRows, frame.glyphTop);
    gl.bufferData(gl.ARRAY_BUFFER, frame.vertices, gl.STREAM_DRAW);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, frame.indices, gl.STREAM_DRAW);
    for (let at = 0; at < batches.length; at += BATCH_WORDS) {
      const texture = batches[at], blend = batches[at + 1], firstIndex = batches[at + 2], indexCount = batches[at + 3];
      this.#bindTexture(texture);
      this.#useMode(texture, blend);
      gl.drawElements(gl.TRIANGLES, indexCount, gl.UNSIGNED_SHORT, firstIndex * Uint16Array.BYTES_PER_ELEMENT);
    }
  }

  /**
   * Sizing a canvas clears it, so it waits until there is a frame to put there.
   * @param {import('./viewport.js').Viewport} viewport
   */
  #resize(viewport) {
    const gl = this.#gl, { width, height } = viewport;
    this.#viewport = viewport;
    if (gl.canvas.width !== width || gl.canvas.height !== height) Object.assign(gl.canvas, { width, height });
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.uniform2f(this.#sizeUniform, width, height);
  }

  /**
   * @param {number} texture
   * @param {number} blend
   */
  #useMode(texture, blend) {
    const alphaOnly = Number(texture === TEXTURE_GLYPHS), hides = Number(blend !== BLEND_ADD);
    if (this.#mode === 2 * alphaOnly + hides) return;
    this.#mode = 2 * alphaOnly + hides;
    this.#gl.uniform2f(this.#modeUniform, alphaOnly, hides);
  }

  /**
   * @param {Uint8Array} rows
   * @param {number} top
   */
  #uploadGlyphs(rows, top) {
    const gl = this.#gl, rowCount = rows.length / GLYPH_ATLAS_SIZE;
    this.#bindTexture(TEXTURE_GLYPHS);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, top, GLYPH_ATLAS_SIZE, rowCount, gl.ALPHA, gl.UNSIGNED_BYTE, rows);
  }
}
