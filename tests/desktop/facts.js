// Saved facts as text, for tests that look inside exports and stores. docs/file-formats.md has the formats.

import assert from 'node:assert/strict';
import { inflateSync } from 'node:zlib';

/** The sections of an INI text that Pentacade wrote, as a Map from "kind id" to {key: value as written}. */
export function sections(text) {
  const found = new Map();
  let section;
  for (const line of text.split('\n')) {
    const equals = line.indexOf(' = ');
    if (line.startsWith('[')) found.set(line.slice(1, -1), section = {});
    else if (equals > 0) section[line.slice(0, equals)] = line.slice(equals + 3);
  }
  return found;
}

/** The same for an export, without its first and last section. */
export function facts(text) {
  const found = sections(text);
  found.delete('export');
  found.delete('end');
  return found;
}

/** Asserts that `text` has every fact of `earlier` with every value. A later version may add facts and columns. */
export function assertHolds(text, earlier) {
  const found = facts(text);
  for (const [name, values] of facts(earlier)) {
    assert.ok(found.has(name), `[${name}] is gone`);
    assert.deepEqual(found.get(name), { ...found.get(name), ...values }, name);
  }
}

/** The replay file that each code in a text stands for. */
export function replaysIn(text) {
  return [...text.matchAll(/run=([\w-]+)\.([\w-]*)/g)].map(([, frame, inputs]) => (
    inflateSync(Buffer.from(frame, 'base64url')).toString().replace('\n[inputs]\n', `\n[inputs]\n1 = ${inputs}\n`)
  ));
}

// ---- Making exports ----

const TIME = 1_700_000_000_000;

const section = (name, values) => (
  `[${name}]\n${Object.entries({ time: TIME, ...values }).map(([key, value]) => `${key} = ${value}\n`).join('')}`
);

export const playerFact = (id, name, values) => section(`player ${id}`, { name, deleted: 0, ...values });
export const settingFact = (name, value, values) => section(`setting ${name}`, { value, ...values });
export const fileFact = (id, text, values) => section(`file ${id}`, { player: '', text, ...values });

export const runFact = (id, values) => section(`run ${id}`, {
  player: '', game: 'turret', pack: 'turret', level: 1, seed: 1, ticks: 3600, score: 100, won: 1, stars: 7, players: 1,
  curve: '0 20 30 70 80 100 120 150 170 200 210 250 270 290 320 360 370 400 450 500', speed: 100, ...values,
});

export const wordFact = (id, values) => section(`word ${id}`, {
  player: '', language: 'en', pack: 'words-en', level: 1, deed: 'found', word: 'rat', points: 30, ...values,
});

/** base/hash.h, in 16-bit pieces, as BigInt would take minutes over the largest exports. */
function checksum(texts) {
  let [a, b, c, d] = [0x2325, 0x8422, 0x9CE4, 0xCBF2];
  for (const text of texts) {
    for (const byte of Buffer.from(`${text}\0`)) {
      a ^= byte;
      const first = a * 0x7C15;
      const second = a * 0x7F4A + b * 0x7C15 + Math.floor(first / 0x10000);
      const third = a * 0x79B9 + b * 0x7F4A + c * 0x7C15 + Math.floor(second / 0x10000);
      d = (a * 0x9E37 + b * 0x79B9 + c * 0x7F4A + d * 0x7C15 + Math.floor(third / 0x10000)) & 0xFFFF;
      a = first & 0xFFFF;
      b = second & 0xFFFF;
      c = third & 0xFFFF;
      a ^= (b >> 13 | c << 3) & 0xFFFF;
      b ^= (c >> 13 | d << 3) & 0xFFFF;
      c ^= d >> 13;
    }
  }
  return [d, c, b, a].map((piece) => piece.toString(16).padStart(4, '0')).join('');
}

/** An export of those facts. */
export function exportOf(texts) {
  return `[export]\nformat = 1\n\n${texts.join('\n')}\n[end]\nchecksum = ${checksum(texts)}\n`;
}
