// The sound module as JavaScript sees it: the other side of exports.c. It runs in worklet.js or in queue.js.

/** Web Audio's unit of work, in frames. */
export const QUANTUM = 128;

/** @typedef {{path: string, bytes: ArrayBuffer}} SongFile */

export class Synth {
  /** @type {Record<string, (...values: number[]) => number>} */
  #functions;
  #memory;
  #onWanted;
  /** @type {Map<string, number>} where the module has the path of each song that it wants */
  #wanted = new Map();
  /** @type {Float32Array[]} */
  #channels = [];

  /**
   * @param {WebAssembly.Instance} instance
   * @param {(path: string) => void} onWanted asks for a song's file, which is to be given to `supply`
   */
  constructor({ exports }, onWanted) {
    this.#functions = /** @type {never} */ (exports);
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.#onWanted = onWanted;
    this.#functions._initialize();
    if (!this.#functions.start()) throw new Error('a file of sounds or music has a mistake');
    this.#findChannels();
  }

  /** Only reading a file makes the memory grow, which ends the old views of it. */
  #findChannels() {
    const { buffer } = this.#memory;
    this.#channels = [0, 1].map((side) => new Float32Array(buffer, this.#functions.channel(side), QUANTUM));
  }

  /** @param {number} address */
  #bytesAt(address) {
    return new Uint8Array(this.#memory.buffer, address);
  }

  /**
   * @param {ArrayBuffer} commands from Core.takeAudioCommands
   * @param {number} heardMs when the next sample to be mixed will be heard, on the page's clock; 0 if unknown
   */
  obey(commands, heardMs = 0) {
    this.#bytesAt(this.#functions.commands()).set(new Uint8Array(commands));
    this.#functions.obey(heardMs);
    for (let address; (address = this.#functions.take_wanted_song()) !== 0;) {
      const bytes = this.#bytesAt(address);
      const path = String.fromCharCode(...bytes.subarray(0, bytes.indexOf(0))); // a worklet has no TextDecoder
      this.#wanted.set(path, address);
      this.#onWanted(path);
    }
  }

  /** @param {SongFile} file */
  supply({ path, bytes }) {
    const room = this.#functions.room_for_song(this.#wanted.get(path) ?? 0, bytes.byteLength);
    this.#bytesAt(room).set(new Uint8Array(bytes));
    if (!this.#functions.take_songs()) console.warn(`${path} has a mistake, and won't be played.`);
    this.#findChannels();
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
