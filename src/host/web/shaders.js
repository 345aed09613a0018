// The one WebGL program that draws everything.

// `placing` is a scale and an offset from pixels to clip space.
const VERTEX_SHADER = `
  uniform vec4 placing;
  attribute vec2 position;
  attribute vec4 colour;
  attribute vec2 uv;
  varying vec4 tint;
  varying vec2 place;
  void main() {
    gl_Position = vec4(position * placing.xy + placing.zw, 0.0, 1.0);
    tint = colour;
    place = uv;
  }`;

// Textures are premultiplied, so that filtering leaves no dark fringe; vertex colours are not. The glyph texture
// holds only alpha. Light is added by hiding nothing of what is behind it, so one blend serves for all.
// Plain shapes skip the texture, which halves their cost where the processor does the shading.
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
    vec4 texel = vec4(1.0);
    if (place.x > 0.0) {
      texel = texture2D(image, place);
      texel.rgb += texel.a * mode.x;
    }
    gl_FragColor = texel * vec4(tint.rgb * tint.a, tint.a * mode.y);
  }`;

/** @param {WebGLRenderingContext} gl */
export function useNewProgram(gl) {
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
