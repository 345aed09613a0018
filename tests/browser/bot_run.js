// A bot's run, as the inputs that a test can then give by real devices. docs/file-formats.md has their packing.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { root } from './support.js';

function runningSums(numbers) {
  let sum = 0;
  return numbers.map((number) => sum += number);
}

export function unpackInputs(replay) {
  const [, section] = replay.match(/^\[inputs\]\n([^[]*)/m);
  const base64 = section.replace(/^\d+ = |\n/gm, '');
  const bits = [...inflateSync(Buffer.from(base64, 'base64'))].map((byte) => byte.toString(2).padStart(8, 0)).join('');
  let at = 0;
  function readNumber() {
    const start = bits.indexOf('1', at);
    at = start + (start - at) + 1;
    return parseInt(bits.slice(start, at), 2) - 1;
  }
  function readChange() {
    const code = readNumber();
    return code % 2 ? -(code + 1) / 2 : code / 2;
  }
  const length = readNumber();
  const buttons = runningSums(Array.from({ length }, readChange));
  const aims = runningSums(runningSums(Array.from({ length }, readChange)));
  return buttons.map((held, tick) => ({ tick, buttons: held, aim: aims[tick] }));
}

/** The expert's result, and each of its inputs that differs from the one before. */
export function botRun(game, level, seed) {
  const folder = mkdtempSync(join(tmpdir(), 'pentacade-'));
  try {
    const file = join(folder, 'run.replay');
    const words = ['sim', game, '--level', level, '--seed', seed, '--bot', 'expert', '--record', file, '--json'];
    const result = JSON.parse(execFileSync(join(root, 'build/native/pentacade'), words.map(String)));
    const inputs = unpackInputs(readFileSync(file, 'utf8'));
    const changed = ({ buttons, aim }, i) => buttons !== inputs[i - 1]?.buttons || aim !== inputs[i - 1]?.aim;
    return { result, changes: inputs.filter(changed) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
