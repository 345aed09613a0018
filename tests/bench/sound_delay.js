// Measures the delay from a press to its sound in a Catcher stage, in the page and in the window, and how far the
// page's beats are from their ticks: node sound_delay.js
//
// The stage is empty and the music plays too softly to be taken for a press. No real speaker takes part:
// the page's figure ends when Chromium says that the sample is played, and the window's one buffer after SDL hands it
// over, which is when the buffer before it has been played.

/* global pentacade */
import { execFileSync, spawn } from 'node:child_process';
import { createReadStream, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { launchChromium, onPlainHttp, root, startServer } from '../browser/server.js';
import { exportOf, settingFact } from '../desktop/facts.js';
import { launch, openDisplay } from '../desktop/screen.js';
import { binaries } from '../desktop/support.js';

const PRESSES = 30;
const BEATS = 12;
const LOUD = 0.01;
const PACK = `[pack]\nformat = 2\nid = silence\ngame = catcher\n[level a]\n[grid a]\n${'.. x99\n'.repeat(4)}`;
const TICK_MS = 1000 / 60;
const BEAT_MS = 600; // the stage starts on a beat
const clickBand = (volume) => `[song]\nband = yes\nvolume = ${volume}\nform = a\n`
  + '[part lead]\ndecay = 0.02\nnotes = x x x x\n[section a]\nchords = C\n';
const WINDOW = { rate: 48000, bufferFrames: 512 };

/** Presses at gaps that drift against the frames and the buffers. */
async function pressMany(down, up) {
  for (let i = 0; i < PRESSES; i++) {
    await down();
    await pause(60);
    await up();
    await pause(180 + (i * 7) % 23);
  }
}

function printRow(name, valuesMs) {
  if (valuesMs.some(Number.isNaN)) throw new Error(`${name}: not every sound was heard`);
  const sorted = [...valuesMs].sort((a, b) => a - b);
  const figures = [0.5, 0.9, 1].map((share) => sorted[Math.ceil(sorted.length * share) - 1].toFixed(0));
  console.log(`| ${name} | ${figures.join(' ms | ')} ms |`);
}

function report(name, pressesMs, soundsMs) {
  printRow(`${name}: a press to its sound`, pressesMs.map((ms) => soundsMs.find((heard) => heard > ms) - ms));
}

/** Runs in the page. It keeps the last of what went to the speaker, and looks there for the start of each sound. */
function listen(loud) {
  const KEPT = 32768;
  let analyser;
  Object.assign(window, { pressesMs: [], soundsMs: [] });
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (destination) {
    if (analyser?.context !== this.context) analyser = new AnalyserNode(this.context, { fftSize: KEPT });
    connect.call(this, analyser);
    return connect.call(this, destination);
  };

  /** When the first sound after a moment was heard. */
  window.findSound = (afterMs) => {
    const { context } = analyser, samples = new Float32Array(KEPT);
    let endSeconds;
    do {
      endSeconds = context.currentTime;
      analyser.getFloatTimeDomainData(samples);
    } while (endSeconds !== context.currentTime);
    const { contextTime, performanceTime } = context.getOutputTimestamp();
    const heardMs = (i) => performanceTime + (endSeconds - (KEPT - i) / context.sampleRate - contextTime) * 1000;
    const first = samples.findIndex((sample, i) => Math.abs(sample) > loud && heardMs(i) > afterMs);
    return first >= 0 ? heardMs(first) : NaN;
  };
  addEventListener('keydown', ({ code, timeStamp }) => {
    if (code !== 'KeyF') return;
    window.pressesMs.push(timeStamp);
    setTimeout(() => window.soundsMs.push(window.findSound(timeStamp)), 200);
  });
}

/** Runs in the page. */
function paste(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  document.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
}

/** Runs in the page. At 60 frames a second every frame is equally far past its tick, unless they are made uneven. */
function unsettleFrames() {
  const request = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => request((ms) => callback(ms - (ms * 7.3) % 16));
}

/** Runs in the page. A frame may be up to a tick past its latest tick, so the least of many gives the ticks' times. */
async function timeBeats([beats, beatMs, tickMs]) {
  const errorsMs = [], startsMs = [];
  for (let beat = Math.ceil(pentacade.describe().ticks * tickMs / beatMs) + 2; errorsMs.length < beats;) {
    const frameMs = await new Promise(requestAnimationFrame);
    startsMs.push(frameMs - pentacade.describe().ticks * tickMs);
    const dueMs = Math.min(...startsMs.slice(-30)) + beat * beatMs;
    if (frameMs < dueMs + 150) continue;
    errorsMs.push(Math.abs(window.findSound(dueMs - 200) - dueMs));
    beat++;
  }
  return errorsMs;
}

async function openStage(browser, address, bandVolume) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, serviceWorkers: 'block' });
  await page.addInitScript(listen, LOUD);
  await page.route('**/music/band-*', (route) => route.fulfill({ body: clickBand(bandVolume) }));
  await page.goto(address);
  await page.waitForFunction(() => window.pentacade);
  await page.evaluate(paste, PACK);
  while (!await page.evaluate(() => pentacade.describe().ticks > 0)) {
    await page.keyboard.press('Enter');
    await pause(800);
  }
  await pause(3000); // for the last screen's sounds to ring out
  return page;
}

async function measureBeats(browser, address) {
  const page = await openStage(browser, address, 1);
  await page.evaluate(unsettleFrames);
  printRow('Page: a beat from its tick', await page.evaluate(timeBeats, [BEATS, BEAT_MS, TICK_MS]));
  await page.close();
}

async function measurePage(browser, name, address) {
  const page = await openStage(browser, address, 0);
  await pressMany(() => page.keyboard.down('f'), () => page.keyboard.up('f'));
  report(name, ...await page.evaluate(() => [window.pressesMs, window.soundsMs]));
  await page.close();
}

/** SDL's "disk" driver writes each buffer to a pipe at the pace of a device. */
function listenToPipe(pipe, soundsMs) {
  const frameMs = 1000 / WINDOW.rate;
  let loudMs = 0;
  return createReadStream(pipe).on('data', (bytes) => {
    const startMs = performance.now() + WINDOW.bufferFrames * frameMs;
    for (let at = 0; at + 4 <= bytes.length; at += 8) {
      if (Math.abs(bytes.readFloatLE(at)) < LOUD) continue;
      const ms = startMs + (at / 8) * frameMs;
      if (ms - loudMs > 100) soundsMs.push(ms);
      loudMs = ms;
    }
  });
}

async function measureWindow(folder) {
  const [pipe, pack, settings] = ['sound', 'silence.ini', 'quiet.pentacade'].map((name) => join(folder, name));
  writeFileSync(pack, PACK);
  writeFileSync(settings, exportOf([settingFact('music', 10)]));
  execFileSync('mkfifo', [pipe]);
  execFileSync(binaries.native, ['import', settings, '--data-dir', folder]);
  const pressesMs = [], soundsMs = [], endings = [];
  const sound = listenToPipe(pipe, soundsMs);
  const display = await openDisplay();
  try {
    const arcade = await launch({ after: (end) => endings.push(end) }, display,
      ['--pack', pack, '--level', 'a', '--data-dir', folder], { SDL_AUDIODRIVER: 'disk', SDL_DISKAUDIOFILE: pipe });
    const keys = spawn('xdotool', ['-'], { env: { ...process.env, DISPLAY: display.name } });
    endings.push(() => keys.stdin.end());
    arcade.xdotool('windowsize', arcade.id, 390, 700);
    await pause(1000);
    arcade.xdotool('key', 'Return');
    await pause(3000);
    await pressMany(() => {
      pressesMs.push(performance.now());
      keys.stdin.write('keydown --delay 0 f\n');
    }, () => keys.stdin.write('keyup --delay 0 f\n'));
    report('Window', pressesMs, soundsMs);
  } finally {
    for (const end of endings) await end();
    display.close();
    sound.destroy();
  }
}

console.log('| | Median | 9 in 10 | Worst |\n|---|---|---|---|');
const folder = mkdtempSync(join(tmpdir(), 'pentacade-'));
const server = await startServer('python3', [join(root, 'tools/serve_site.py'), '--port', '0']);
const browser = await launchChromium();
try {
  await measurePage(browser, 'Page', server.address);
  await measurePage(browser, 'Page on plain HTTP', onPlainHttp(server.address));
  await measureWindow(folder);
  await measureBeats(browser, server.address);
} finally {
  await browser.close();
  await server.stop();
  rmSync(folder, { recursive: true });
}
