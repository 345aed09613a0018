// Runs in the page before its own scripts. It counts frames, listens, and lets a test take over the passing of time.

(() => {
  const realRequest = requestAnimationFrame.bind(window);
  let waiting = [];
  let nowMs = 0;
  let aheadMs = 0;
  let analyser;
  let lastTap = { ms: 0, x: 0, y: 0 };

  function runFrame() {
    const callbacks = waiting;
    waiting = [];
    for (const callback of callbacks) callback(nowMs);
  }

  function requestRealFrame() {
    realRequest((realMs) => {
      if (probe.held) return;
      nowMs = Math.max(nowMs, realMs + aheadMs);
      runFrame();
    });
  }

  const probe = {
    requests: 0,
    drawn: 0,
    sheetsPainted: 0,
    held: false,
    /** The kind of node that was last connected to the speaker. */
    source: '',
    audioState: () => analyser?.context.state,
    /** Of the latest moment's sound. */
    peak() {
      const samples = new Float32Array(2048);
      analyser?.getFloatTimeDomainData(samples);
      return Math.max(...samples.map(Math.abs));
    },
    /** Whether a tap there would be taken as meant: not as half of a double tap, or as firing on after a run. */
    deliberate(x, y, afterRun) {
      const near = Math.hypot(x - lastTap.x, y - lastTap.y) < 60;
      return Date.now() - lastTap.ms > (afterRun ? 750 : 450) || !(near || afterRun);
    },
    /** Whether the page has asked for no further frame. */
    resting: () => waiting.length === 0,
    /** Of the latest frame. */
    nowMs: () => nowMs,
    /** While time is held, runs one frame that much later. */
    step(ms) {
      nowMs += ms;
      runFrame();
    },
    release() {
      probe.held = false;
      aheadMs = nowMs - performance.now();
      requestRealFrame();
    },
    /** Resolves after that many of the browser's own frames. */
    async realFrames(count) {
      for (let i = 0; i < count; i++) await new Promise(realRequest);
    },
  };
  window.probe = probe;

  addEventListener('pointerup', ({ clientX: x, clientY: y }) => { lastTap = { ms: Date.now(), x, y }; }, true);

  window.requestAnimationFrame = (callback) => {
    probe.requests++;
    if (waiting.push(callback) === 1 && !probe.held) requestRealFrame();
  };

  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (...values) {
    probe.sheetsPainted++;
    drawImage.apply(this, values);
  };

  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (destination) {
    probe.source = this.constructor.name;
    if (analyser?.context !== this.context) analyser = this.context.createAnalyser();
    connect.call(this, analyser);
    return connect.call(this, destination);
  };

  // Software WebGL could not keep up with hurried time, so nothing is painted while time is held. Stills
  // are then left blank, so a test that holds time can't judge the picture.
  for (const name of ['clear', 'bufferData', 'drawElements']) {
    const real = WebGLRenderingContext.prototype[name];
    WebGLRenderingContext.prototype[name] = function (...values) {
      if (name === 'clear') probe.drawn++;
      if (!probe.held) real.apply(this, values);
    };
  }
})();
