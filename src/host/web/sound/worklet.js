// Runs the sound module on the browser's audio thread, where a slow frame can't interrupt it. It is sent
// commands and songs' files. It sends back the path of a song that it wants, or null for a silence.

import { QUANTUM, Synth } from './synth.js';

/** It tells the page of each silence this long. */
const SILENCE_SECONDS = 5;

/**
 * TypeScript has no library for this scope.
 * @type {{
 *   sampleRate: number,
 *   currentTime: number,
 *   AudioWorkletProcessor: new () => {port: MessagePort},
 *   registerProcessor: (name: string, processor: Function) => void
 * }}
 */
const scope = /** @type {never} */ (globalThis);

scope.registerProcessor('synth', class extends scope.AudioWorkletProcessor {
  #synth;
  #sampleRate = scope.sampleRate;
  #silentFrames = 0;

  /** @param {{processorOptions: {code: ArrayBuffer}}} options */
  constructor({ processorOptions }) {
    super();
    const instance = new WebAssembly.Instance(new WebAssembly.Module(processorOptions.code));
    this.#synth = new Synth(instance, (path) => this.port.postMessage(path));
    this.port.onmessage = ({ data }) => {
      if ('path' in data) this.#synth.supply(data);
      else this.#synth.obey(data.commands, data.originMs + scope.currentTime * 1000);
    };
  }

  /**
   * @param {unknown} _inputs
   * @param {Float32Array[][]} outputs they come filled with silence
   */
  process(_inputs, outputs) {
    if (!this.#synth.silent()) {
      this.#synth.fill(outputs[0], this.#sampleRate);
      this.#silentFrames = 0;
    } else if ((this.#silentFrames += QUANTUM) > SILENCE_SECONDS * this.#sampleRate) {
      this.port.postMessage(null);
      this.#silentFrames = 0;
    }
    return true;
  }
});
