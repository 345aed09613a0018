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
// holds only alpha. Medium precision can't tell the texels of a large texture apart.
const FRAGMENT_SHADER = `
  #ifdef GL_FRAGMENT_PRECISION_HIGH
  precision highp float;
  #else
  precision mediump float;
  #endif
  uniform sampler2D image;
  uniform float alphaOnly;
  varying vec4 tint;
  varying vec2 place;
  void main() {
    vec4 texel = texture2D(image, place);
    gl_FragColor = vec4(texel.rgb + texel.a * alphaOnly, texel.a) * vec4(tint.rgb * tint.a, tint.a);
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
  #alphaOnlyUniform;
  /** @type {Map<number, WebGLTexture>} */
  #textures = new Map();

  /** @param {WebGLRenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
    const program = useNewProgram(gl);
    this.#sizeUniform = gl.getUniformLocation(program, 'size');
    this.#alphaOnlyUniform = gl.getUniformLocation(program, 'alphaOnly');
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
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    this.#bindTexture(TEXTURE_GLYPHS);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.ALPHA, GLYPH_ATLAS_SIZE, GLYPH_ATLAS_SIZE, 0, gl.ALPHA, gl.UNSIGNED_BYTE, null);
  }

  /** @param {number} id a sheet, or TEXTURE_GLYPHS. Its texture is made on first use */
  #bindTexture(id) {
    const gl = this.#gl;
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
  draw(frame, { width, height }) {
    const gl = this.#gl;
    // Sizing a canvas clears it, so it waits until there is a frame to put there.
    if (gl.canvas.width !== width || gl.canvas.height !== height) Object.assign(gl.canvas, { width, height });
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.uniform2f(this.#sizeUniform, width, height);
    gl.clear(gl.COLOR_BUFFER_BIT);

    this.#uploadGlyphs(frame);
    gl.bufferData(gl.ARRAY_BUFFER, frame.vertices, gl.STREAM_DRAW);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, frame.indices, gl.STREAM_DRAW);
    for (let at = 0, last = -1; at < frame.batches.length; last = at, at += BATCH_WORDS) {
      const { [at]: texture, [at + 1]: blend, [at + 2]: firstIndex, [at + 3]: indexCount } = frame.batches;
      const isGlyphs = texture === TEXTURE_GLYPHS, wasGlyphs = frame.batches[last] === TEXTURE_GLYPHS;
      this.#bindTexture(texture);
      if (last < 0 || isGlyphs !== wasGlyphs) gl.uniform1f(this.#alphaOnlyUniform, Number(isGlyphs));
      if (last < 0 || blend !== frame.batches[last + 1]) {
        gl.blendFunc(gl.ONE, blend === BLEND_ADD ? gl.ONE : gl.ONE_MINUS_SRC_ALPHA);
      }
      gl.drawElements(gl.TRIANGLES, indexCount, gl.UNSIGNED_SHORT, firstIndex * Uint16Array.BYTES_PER_ELEMENT);
    }
  }

  /** @param {import('./core.js').Frame} frame */
  #uploadGlyphs({ glyphRows, glyphTop }) {
    if (glyphRows.length === 0) return;
    const gl = this.#gl;
    const rowCount = glyphRows.length / GLYPH_ATLAS_SIZE;
    this.#bindTexture(TEXTURE_GLYPHS);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, glyphTop, GLYPH_ATLAS_SIZE, rowCount, gl.ALPHA, gl.UNSIGNED_BYTE, glyphRows);
  }
}
