// Plays the core's mixer through Web Audio, as short buffers scheduled end to end. A worklet would need HTTPS and
// memory shared between threads, which a plain static host doesn't give.

const CHUNK_SECONDS = 0.04;
/** On a screen that has rested this long, music goes out in chunks this long: each chunk costs the browser CPU. */
const REST_SECONDS = 0.6;
/** Chunks start and end on multiples of this many samples, which the mixer's block divides. */
const GRID = 128;
/** With one chunk more, this is the longest that an effect waits. */
const LOOKAHEAD_SECONDS = 0.055;
/** The audio clock moves in steps. Waking a little late finds room for a chunk at the first try. */
const TIMER_SLACK_SECONDS = 0.006;
/** Buffers are used in turn, each long after it has been played. One of another length is replaced. */
const BUFFERS = 8;
/** A buffer that starts too soon would start late, and overlap the next. */
const START_DELAY_SECONDS = 0.02;
/** Where nothing can be heard, sounds still have to run their course. A low rate makes that cheap. */
const UNHEARD_SAMPLE_RATE = 8000;

/** @param {number} samples */
const onGrid = (samples) => Math.ceil(samples / GRID) * GRID;

export class Speaker {
  #core;
  /** @type {AudioContext | null} */
  #context = null;
  /** Where the queue ends, in samples since the context began: whole samples join without a click. */
  #queueEnd = 0;
  /** Where the latest long chunk ends. Until the queue gets there, it holds effects alone, laid over that chunk. */
  #musicEnd = 0;
  /** Whether the latest chunk was a long one. */
  #resting = false;
  #stillSinceSeconds = Infinity;
  #timer = 0;
  /** @type {AudioBuffer[]} */
  #buffers = [];
  #chunks = 0;

  /** @param {import('./core.js').Core} core */
  constructor(core) {
    this.#core = core;
    // A browser allows sound only after a gesture, and a phone can take it away again at any time.
    for (const gesture of ['pointerdown', 'pointerup', 'keydown']) addEventListener(gesture, () => this.#resume());
  }

  #resume() {
    try {
      this.#context ??= new AudioContext();
    } catch {
      return; // the arcade plays silently
    }
    // Never awaited: it stays pending for as long as the browser withholds sound.
    if (this.#context.state !== 'running') this.#context.resume().catch(() => {});
  }

  /**
   * Call it after each step of the core, which may have started a sound.
   * @param {boolean} still whether the picture has stopped changing
   */
  play(still) {
    this.#stillSinceSeconds = still ? this.#context?.currentTime ?? 0 : Infinity;
    if (this.#resting && this.#core.audioHasEffects()) {
      this.#resting = false;
      this.#queueEnd = 0;
      clearTimeout(this.#timer);
      this.#timer = 0;
    }
    this.#topUp();
  }

  /** Tops up the queue, and goes on doing so until the mixer falls silent. */
  #topUp() {
    const context = this.#context;
    let waitSeconds = CHUNK_SECONDS;
    if (context?.state === 'running') {
      const spareSeconds = () => this.#queueEnd / context.sampleRate - context.currentTime - LOOKAHEAD_SECONDS;
      while (spareSeconds() < 0 && !this.#core.audioSilent()) this.#queueChunk(context);
      waitSeconds = spareSeconds() + TIMER_SLACK_SECONDS;
    }
    if (this.#timer === 0 && !this.#core.audioSilent()) {
      this.#timer = setTimeout(() => this.#onTimer(), waitSeconds * 1000);
    }
  }

  #onTimer() {
    this.#timer = 0;
    if (this.#context?.state !== 'running') {
      this.#core.mixAudio(CHUNK_SECONDS * UNHEARD_SAMPLE_RATE, UNHEARD_SAMPLE_RATE);
    }
    this.#topUp();
  }

  /** @param {AudioContext} context */
  #queueChunk(context) {
    const { sampleRate, currentTime } = context;
    if (this.#queueEnd <= currentTime * sampleRate) {
      this.#queueEnd = onGrid((currentTime + START_DELAY_SECONDS) * sampleRate);
    }
    const musicHeld = this.#queueEnd < this.#musicEnd;
    const still = currentTime - this.#stillSinceSeconds > REST_SECONDS;
    this.#resting = still && !musicHeld && !this.#core.audioHasEffects();
    let frames = onGrid((this.#resting ? REST_SECONDS : CHUNK_SECONDS) * sampleRate);
    if (musicHeld) frames = Math.min(frames, this.#musicEnd - this.#queueEnd);
    if (this.#resting) this.#musicEnd = this.#queueEnd + frames;

    const samples = this.#core.mixAudio(frames, sampleRate, musicHeld);
    const turn = this.#chunks++ % BUFFERS;
    if (this.#buffers[turn]?.length !== frames) this.#buffers[turn] = context.createBuffer(2, frames, sampleRate);
    const buffer = this.#buffers[turn];
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let i = 0; i < frames; i++) channel[i] = samples[i * 2 + side];
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.#queueEnd / sampleRate);
    this.#queueEnd += frames;
  }
}
