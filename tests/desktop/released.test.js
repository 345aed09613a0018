// Everything that a release stored still opens whole, and its levels play as they did. See the README of each folder
// in tests/released/.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { inflateSync } from 'node:zlib';
import { assertHolds, facts, replaysIn, sections } from './facts.js';
import { assertHasLevels, levelIn, released } from './releases.js';
import { assertFails, bareEnvironment, fileOf, json, newFolder, root, succeed } from './support.js';

const FIRST = {
  ...released(1),
  levelCounts: { turret: 21, catcher: 14, downward: 13, aliens: 13 },
  results: { 'two-players.replay': { outcome: 'won' }, 'daily.replay': { level: '2026-12-19' } },
  packWords: [{ word: 'родина' }],
  storedReplays: 80, // 76 runs, 3 suspended runs and the rival of one
};
const SECOND = {
  ...released(2),
  levelCounts: { turret: 18, catcher: 18, downward: 18, aliens: 18 },
  results: {
    'two-players.replay': { outcome: 'won' },
    'daily.replay': { level: '2026-12-31' },
    'tour.replay': { outcome: 'won' },
  },
  packWords: [{ kind: 'crossword', word: 'letter' }, { kind: 'map', word: 'saucepan' }],
  storedReplays: 31, // 24 runs, 2 suspended runs and the best wins of 5 kept stages
};
const NATIVE = { build: 'native', env: { ...bareEnvironment(), TZ: 'UTC' } };
const scratchFile = join(newFolder(), 'file');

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
  return levelIn(readFileSync(scratchFile, 'utf8'));
}

function exported(folder) {
  run('export', scratchFile, '--data-dir', folder);
  return readFileSync(scratchFile, 'utf8');
}

/** Asserts that each of `rows` is in `actual`, in order. A later version may add rows and fields. */
function assertHasRows(actual, rows) {
  let next = 0;
  for (const row of rows) {
    const matches = (candidate, i) => i >= next && isDeepStrictEqual(candidate, { ...candidate, ...row });
    next = actual.findIndex(matches) + 1;
    assert.ok(next > 0, `${JSON.stringify(row)} is gone`);
  }
}

/** A replay carries its level. To test today's, it takes that one's place. No bot plays, so bots may change. */
function assertPlaysTheSame(today, replay) {
  const recorded = levelIn(replay);
  assertHasLevels(today, recorded);
  if (today !== recorded) verify(replay.replace(recorded, () => today));
}

/** The pack's file that is in a stage's code, after its note. */
function packIn(code) {
  return inflateSync(Buffer.from(code.match(/stage=([\w-]+)/)[1], 'base64url')).toString().split('\0')[1];
}

for (const { version, path, bytes, read, store, levelCounts, results, packWords, storedReplays } of [FIRST, SECOND]) {
  for (const [game, count] of Object.entries(levelCounts)) {
    test(`each level of ${game} that version ${version} added is as it was, and gives the same hashes`, () => {
      const files = readdirSync(path('replays')).filter((name) => name.startsWith(`${game}-`));
      assert.equal(files.length, count);
      for (const file of files) {
        const replay = read(`replays/${file}`);
        assertPlaysTheSame(levelAsItIsToday(game, verify(replay).level), replay);
      }
    });
  }

  test(`version ${version}'s other replays verify, and so does its link's`, () => {
    for (const [file, result] of Object.entries(results)) assertHasRows([verify(read(file))], [result]);
    assert.equal(verify(replaysIn(read('link.txt'))[0]).game, 'aliens');
  });

  test(`version ${version}'s pack of each game is sound, and its first level is the one that was played`, () => {
    const played = replaysIn(read('progress.pentacade'));
    for (const game of Object.keys(levelCounts)) {
      const pack = path(`packs/${game}.ini`);
      const [{ id }] = json(['levels', game, '--pack', pack], NATIVE);
      const today = levelAsItIsToday(game, id, '--pack', pack);
      const keys = sections(today).get(`level ${id}`);
      const replay = played.find((candidate) => {
        const level = sections(candidate).get(`level ${id}`);
        return level && Object.keys(level).every((key) => level[key] === keys[key]);
      });
      assert.ok(replay, game);
      assertPlaysTheSame(today, replay);
    }
    assertHasRows(json(['levels', 'words', '--pack', path('packs/words.ini')], NATIVE), packWords);
  });

  for (const [name, fill] of Object.entries({
    database: (folder) => writeFileSync(join(folder, 'pentacade.db'), bytes('pentacade.db')),
    export: (folder) => run('import', fileOf(bytes('progress.pentacade')), '--data-dir', folder),
  })) {
    test(`version ${version}'s ${name} opens whole, and gives the same scores`, () => {
      const folder = newFolder();
      fill(folder);
      assertHasRows(json(['scores', '--data-dir', folder], NATIVE), JSON.parse(read('scores.json')));
      assertHolds(exported(folder), read('progress.pentacade'));
    });
  }

  test(`every replay and suspended run in version ${version}'s stores verifies, with the score of its run`, () => {
    const stashed = Object.values(store.localStorage).flatMap((text) => JSON.parse(text));
    const stored = facts(read('progress.pentacade') + [...store.records, ...stashed].map(({ text }) => text).join(''));
    let count = 0;
    for (const [name, { text = '' }] of stored) {
      for (const replay of replaysIn(text)) {
        const { score } = verify(replay);
        const itsRun = stored.get(name.replace('file', 'run'));
        if (!/^file (suspended|won)-/.test(name)) assert.equal(score, Number(itsRun.score));
        count++;
      }
    }
    assert.equal(count, storedReplays);
  });
}

for (const language of ['en', 'ru']) {
  test(`each released level of Words in ${language} has the word that it had, and each crossword its grid`, () => {
    const levels = json(['levels', 'words', '--lang', language], NATIVE);
    assertHasRows(levels, JSON.parse(FIRST.read(`words-${language}.json`)));

    const crosswords = SECOND.path(`crosswords-${language}.code`);
    assertHasRows(levels, json(['levels', 'words', '--pack', crosswords], NATIVE));
    const today = run('share', join(root, `assets/levels/words-${language}.adventure.ini`));
    assertHasLevels(packIn(today), packIn(readFileSync(crosswords, 'utf8')));
  });
}

test('a released date has the Dailies that it had', () => {
  for (const { date, language, dailies } of JSON.parse(SECOND.read('dailies.json'))) {
    assertHasRows(json(['daily', '--date', date, '--lang', language], NATIVE), dailies);
  }
});

test('a released code of a stage is read with every key and row', () => {
  assertHasLevels(packIn(run('share', SECOND.path('stage.code'))), packIn(SECOND.read('stage.code')));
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
