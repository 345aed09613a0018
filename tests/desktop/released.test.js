// Everything that version 1 stored still opens whole, and its levels play as they did. See tests/released/1/README.md.

import assert from 'node:assert/strict';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { assertHolds, facts, replaysIn, sections } from './facts.js';
import { assertFails, bareEnvironment, json, newFolder, root, succeed } from './support.js';

const RELEASED = join(root, 'tests/released/1');
const LEVEL_COUNTS = { turret: 21, catcher: 14, downward: 13, aliens: 13 };
const NATIVE = { build: 'native', env: { ...bareEnvironment(), TZ: 'UTC' } };
const LEVEL_SECTION = /^\[level .*\n(.+\n)*/m;
const scratchFile = join(newFolder(), 'file');

const read = (name) => readFileSync(join(RELEASED, name), 'utf8');

const run = (...words) => succeed(words, NATIVE).stdout;

/** Plays a replay's inputs again, which checks each of its hashes, and returns the result. */
function verify(replay) {
  writeFileSync(scratchFile, replay);
  const result = json(['verify', scratchFile], NATIVE);
  assert.equal(result.hash, sections(replay).get('result').hash);
  return result;
}

function levelAsItIsToday(game, level, ...flags) {
  run('sim', game, '--level', level, '--seed', 1, '--bot', 'idle', '--ticks', 1, '--record', scratchFile, ...flags);
  return readFileSync(scratchFile, 'utf8').match(LEVEL_SECTION)[0];
}

function exported(folder) {
  run('export', scratchFile, '--data-dir', folder);
  return readFileSync(scratchFile, 'utf8');
}

/** Asserts that each of `rows` is in `actual`, in order. A later version may add rows and fields. */
function assertHasRows(actual, rows) {
  let next = 0;
  for (const row of rows) {
    const matches = (candidate, i) => i >= next && Object.keys(row).every((key) => candidate[key] === row[key]);
    next = actual.findIndex(matches) + 1;
    assert.ok(next > 0, `${JSON.stringify(row)} is gone`);
  }
}

for (const [game, count] of Object.entries(LEVEL_COUNTS)) {
  test(`each released level of ${game} has the keys that it had, and gives the same hashes`, () => {
    const files = readdirSync(join(RELEASED, 'replays')).filter((name) => name.startsWith(`${game}-`));
    assert.equal(files.length, count);
    for (const file of files) {
      const replay = read(`replays/${file}`);
      const { level } = verify(replay);

      // A replay carries its level. To test today's, it takes that one's place. No bot plays, so bots may change.
      const today = levelAsItIsToday(game, level);
      assertHolds(today, replay.match(LEVEL_SECTION)[0]);
      verify(replay.replace(LEVEL_SECTION, () => today));
    }
  });
}

test('each released level of Words has the word that it had', () => {
  for (const language of ['en', 'ru']) {
    assertHasRows(json(['levels', 'words', '--lang', language], NATIVE), JSON.parse(read(`words-${language}.json`)));
  }
});

test("a pair's replay, a Daily's and a link's verify", () => {
  assert.equal(verify(read('two-players.replay')).outcome, 'won');
  assert.equal(verify(read('daily.replay')).level, '2026-12-19');
  assert.equal(verify(replaysIn(read('link.txt'))[0]).game, 'aliens');
});

test('a released pack of each game is sound, and its first level is the one that was played', () => {
  const played = replaysIn(read('progress.pentacade'));
  for (const game of [...Object.keys(LEVEL_COUNTS), 'words']) {
    const pack = join(RELEASED, `packs/${game}.ini`);
    const [{ id, word }] = json(['levels', game, '--pack', pack], NATIVE);
    if (game === 'words') {
      assert.equal(word, 'родина');
      continue;
    }
    const today = sections(levelAsItIsToday(game, id, '--pack', pack)).get(`level ${id}`);
    const isOfThisLevel = (replay) => {
      const level = sections(replay).get(`level ${id}`);
      return level && Object.keys(level).every((key) => level[key] === today[key]);
    };
    assert.ok(played.some(isOfThisLevel), game);
  }
});

for (const [name, fill] of Object.entries({
  database: (folder) => copyFileSync(join(RELEASED, 'pentacade.db'), join(folder, 'pentacade.db')),
  export: (folder) => run('import', join(RELEASED, 'progress.pentacade'), '--data-dir', folder),
})) {
  test(`the released ${name} opens whole, and gives the same scores`, () => {
    const folder = newFolder();
    fill(folder);
    assertHasRows(json(['scores', '--data-dir', folder], NATIVE), JSON.parse(read('scores.json')));
    assertHolds(exported(folder), read('progress.pentacade'));
  });
}

test('every replay and suspended run in the released stores verifies, with the score of its run', () => {
  const { records, localStorage } = JSON.parse(gunzipSync(readFileSync(join(RELEASED, 'browser-store.json.gz'))));
  const stashed = Object.values(localStorage).flatMap((text) => JSON.parse(text));
  const stored = facts(read('progress.pentacade') + [...records, ...stashed].map(({ text }) => text).join(''));
  let count = 0;
  for (const [name, { text = '' }] of stored) {
    for (const replay of replaysIn(text)) {
      const { score } = verify(replay);
      const itsRun = stored.get(name.replace('file', 'run'));
      if (!name.startsWith('file suspended-')) assert.equal(score, Number(itsRun.score));
      count++;
    }
  }
  assert.equal(count, 80); // 76 runs, 3 suspended runs and the rival of one
});

// tests/saves/ was written before the release, and Catcher's rules changed in between. So release 1.0.0 refuses this
// one replay too. The files stay for their awkward names, and to show that a stale replay costs no progress.
test('the one replay from before the release is refused by name, and its run is kept', () => {
  const file = join(root, 'tests/saves/format-1.pentacade'), folder = newFolder();
  const replays = replaysIn(readFileSync(file, 'utf8'));
  assert.equal(replays.length, 1);
  writeFileSync(scratchFile, replays[0]);
  assertFails(['verify', scratchFile], 1, /diverges from the recording/, NATIVE);
  run('import', file, '--data-dir', folder);
  assert.equal(json(['scores', 'catcher', '--data-dir', folder], NATIVE)[0].score, 500);
});
