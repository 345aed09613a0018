// The sound module as JavaScript sees it: the other side of exports.c. It runs in worklet.js or in queue.js.

/** Web Audio's unit of work, in frames. */
export const QUANTUM = 128;

export class Synth {
  #functions;
  #commands;
  #channels;

  /** @param {WebAssembly.Instance} instance */
  constructor({ exports }) {
    const functions = /** @type {Record<string, (...values: number[]) => number>} */ (exports);
    functions._initialize();
    if (!functions.start()) throw new Error('a file of sounds or music has a mistake');
    const { buffer } = /** @type {WebAssembly.Memory} */ (exports.memory); // it grows no more after the start
    this.#functions = functions;
    this.#commands = new Uint8Array(buffer, functions.commands());
    this.#channels = [0, 1].map((side) => new Float32Array(buffer, functions.channel(side), QUANTUM));
  }

  /** @param {ArrayBuffer} commands from Core.takeAudioCommands */
  obey(commands) {
    this.#commands.set(new Uint8Array(commands));
    this.#functions.obey();
  }

  silent() {
    return Boolean(this.#functions.silent());
  }

  /**
   * @param {Float32Array[]} channels left and right, each a whole number of quanta long
   * @param {number} sampleRate
   */
  fill(channels, sampleRate) {
    for (let at = 0; at < channels[0].length; at += QUANTUM) {
      this.#functions.fill_channels(sampleRate);
      channels[0].set(this.#channels[0], at);
      channels[1].set(this.#channels[1], at);
    }
  }
}
