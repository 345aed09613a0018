// A run recorded by the gcc build must play out the same under clang and in the shipped wasm module.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { games, newCore, root } from './support.js';

const BOTS = ['expert', 'average', 'novice'];
const MAP_LEVEL_STEP = 4;
const TICKS_MAX = 20000;

const folder = mkdtempSync(join(tmpdir(), 'pentacade-'));
after(() => rmSync(folder, { recursive: true }));
const { core } = await newCore(); // one instance for all, so that anything left over from a run would show

function pentacade(build, ...words) {
  return JSON.parse(execFileSync(join(root, 'build', build, 'pentacade'), [...words.map(String), '--json']));
}

function record(game, level, seed, bot, players = 1) {
  const file = join(folder, `${game}-${level}.replay`);
  const result = pentacade('native', 'sim', game, '--level', level, '--seed', seed, '--bot', bot,
    '--players', players, '--ticks', TICKS_MAX, '--record', file);
  return { file, result, text: readFileSync(file, 'utf8') };
}

/** A spread of the map with its first and last levels, and every endless one and stage. */
function sampleLevels(game) {
  const levels = pentacade('native', 'levels', game);
  const last = levels.findLast(({ kind }) => kind === 'map');
  return levels.filter((level, i) => level.kind !== 'map' || i % MAP_LEVEL_STEP === 0 || level === last);
}

for (const game of games) {
  const levels = sampleLevels(game);
  levels.forEach(({ id, kind }, i) => {
    test(`${game} level ${id} ends the same under gcc, clang and wasm, and twice in one instance`, () => {
      const players = kind === 'stage' ? 1 + i % 2 : 1;
      const { file, result, text } = record(game, id, 100 + i, BOTS[i % BOTS.length], players);
      assert.ok(result.ticks > 0 && result.hash);
      assert.deepEqual(pentacade('sanitize', 'verify', file), result);
      assert.deepEqual(core.verify(text), result);
      assert.deepEqual(core.verify(text), result);
    });
  });

  test(`a stage of ${game} under many twists and perks ends the same in wasm`, () => {
    const file = join(root, `tests/replays/${game}-modifiers.replay`);
    assert.deepEqual(core.verify(readFileSync(file, 'utf8')), pentacade('native', 'verify', file));
  });

  test(`wasm refuses a ${game} replay with an edited score, or cut short`, () => {
    const { result, text } = record(game, levels[0].id, 1, 'expert');
    const edited = text.replace(`\nscore = ${result.score}\n`, `\nscore = ${result.score + 1}\n`);
    assert.throws(() => core.verify(edited), /score/);
    assert.throws(() => core.verify(text.slice(0, text.length / 2)), /^Error: replay:/);
  });
}
