// Runs the sound module in the page, and plays it as short buffers scheduled end to end. It is for plain HTTP, where
// browsers offer no worklet.

import { QUANTUM } from './synth.js';

/** In seconds. The two together are the longest that an effect waits. */
const USUAL = { chunk: 0.04, lookahead: 0.055 };
/** While presses are timed to the music. A slow frame may then be heard as a gap. */
const TIMED = { chunk: 0.01, lookahead: 0.03 };
/** The audio clock moves in steps. Waking a little late finds room for a chunk at the first try. */
const TIMER_SLACK_SECONDS = 0.006;
/** Buffers are used in turn, each long after it has been played. */
const BUFFERS = 12;
/** A buffer that starts too soon would start late, and overlap the next. */
const START_DELAY_SECONDS = 0.02;

export class Queue {
  #context;
  #synth;
  #buffers;
  #pace;
  #chunks = 0;
  /** In samples since the context began: whole samples join without a click. */
  #end = 0;
  #timer = 0;

  /**
   * @param {AudioContext} context
   * @param {import('./synth.js').Synth} synth
   * @param {boolean} timed
   */
  constructor(context, synth, timed = false) {
    this.#pace = timed ? TIMED : USUAL;
    const { sampleRate } = context, frames = Math.ceil(this.#pace.chunk * sampleRate / QUANTUM) * QUANTUM;
    this.#context = context;
    this.#synth = synth;
    this.#buffers = Array.from({ length: BUFFERS }, () => context.createBuffer(2, frames, sampleRate));
  }

  /**
   * @param {ArrayBuffer} commands
   * @param {number} originMs when the context's time 0 was heard, on the page's clock
   */
  obey(commands, originMs = 0) {
    const { sampleRate, currentTime } = this.#context, endSeconds = this.#end / sampleRate;
    const nextSeconds = endSeconds > currentTime ? endSeconds : currentTime + START_DELAY_SECONDS;
    this.#synth.obey(commands, originMs + nextSeconds * 1000);
    if (this.#timer === 0) this.#topUp();
  }

  /** @param {import('./synth.js').SongFile} file */
  supply(file) {
    this.#synth.supply(file);
    if (this.#timer === 0) this.#topUp();
  }

  /** Goes on by itself until the synthesiser falls silent or the context stops. */
  #topUp() {
    const { sampleRate, currentTime, state } = this.#context;
    this.#timer = 0;
    if (this.#synth.silent() || state !== 'running') return;
    if (this.#end <= currentTime * sampleRate) this.#end = Math.ceil((currentTime + START_DELAY_SECONDS) * sampleRate);
    const spareSeconds = () => this.#end / sampleRate - currentTime - this.#pace.lookahead;
    while (spareSeconds() < 0) this.#addChunk();
    this.#timer = setTimeout(() => this.#topUp(), (spareSeconds() + TIMER_SLACK_SECONDS) * 1000);
  }

  #addChunk() {
    const context = this.#context, buffer = this.#buffers[this.#chunks++ % BUFFERS];
    this.#synth.fill([buffer.getChannelData(0), buffer.getChannelData(1)], buffer.sampleRate);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.#end / buffer.sampleRate);
    this.#end += buffer.length;
  }
}
