import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertFails, bareEnvironment, binaries, json, newFolder, pentacade, tinyPack } from './support.js';

const SIM = ['sim', 'turret', '--level', '1', '--seed', '7', '--bot', 'expert'];
const NO_OPENGL = { SDL_VIDEO_EGL_DRIVER: 'absent' };

test('--help lists every command, and with a command only its own flags', () => {
  const all = pentacade(['--help']), one = pentacade(['verify', '-h']);
  assert.deepEqual([all.status, one.status], [0, 0]);
  for (const word of ['play', 'levels', 'sim', 'verify', 'turret', '--screenshot', '--data-dir']) {
    assert.ok(all.stdout.includes(word), word);
  }
  assert.match(one.stdout, /pentacade verify FILE \[--json\]/);
  assert.doesNotMatch(one.stdout, /--screenshot/);
  assert.match(pentacade(['--version']).stdout, /^pentacade \d+\.\d+\.\d+\n$/);
});

test('levels lists the map in order, then Classic, then the stages', () => {
  const levels = json(['levels', 'turret']);
  const map = Array.from({ length: 20 }, (_, i) => [String(i + 1), 'map']);
  const stages = Array.from({ length: 18 }, (_, i) => [`${Math.floor(i / 6) + 1}-${i % 6 + 1}`, 'stage']);
  assert.deepEqual(levels.map(({ id, kind }) => [id, kind]), [...map, ['classic', 'classic'], ...stages]);
  assert.match(pentacade(['levels', 'turret']).stdout, new RegExp(`^1 +map +${levels[0].name}\n`));
});

test('levels gives the names of a pack as they were written', () => {
  assert.deepEqual(json(['levels', 'turret', `--pack=${tinyPack}`]), [
    { id: '1', name: 'Один "crawler"', kind: 'map' },
    { id: '2', name: '2', kind: 'map' },
  ]);
});

test('sim prints one result for one seed, and saves nothing', () => {
  const env = bareEnvironment();
  const result = json([...SIM, '--lang', 'en', '--data-dir', join(env.HOME, 'data')], { env });
  assert.deepEqual(Object.keys(result), ['game', 'level', 'seed', 'ticks', 'score', 'stars', 'outcome', 'hash']);
  assert.deepEqual([result.game, result.level, result.seed, result.outcome], ['turret', '1', 7, 'won']);
  assert.match(result.hash, /^[0-9a-f]{16}$/);
  assert.deepEqual(json(['--bot=expert', '--seed=7', 'sim', '--level=1', 'turret'], { build: 'native' }), result);
  assert.notEqual(json([...SIM, '--seed', 4294967295]).hash, result.hash);
  assert.match(pentacade(SIM).stdout, new RegExp(`won after ${result.ticks} ticks, score ${result.score}`));
  assert.deepEqual(readdirSync(env.HOME), []);
});

test('sim stops at --ticks, and plays the levels of --pack', () => {
  const { ticks, outcome, stars } = json([...SIM, '--ticks', 90]);
  assert.deepEqual([ticks, outcome, stars], [90, 'running', 0]);
  assert.equal(json([...SIM, '--pack', tinyPack]).stars, 3);
  assert.equal(json([...SIM, '--pack', tinyPack, '--bot', 'idle']).outcome, 'lost');
});

test('verify repeats a recorded result, and refuses it edited or cut short', () => {
  const file = join(newFolder(), 'run.replay');
  const result = json([...SIM, '--record', file]);
  assert.deepEqual(json(['verify', file]), result);
  const text = readFileSync(file, 'utf8');
  writeFileSync(file, text.replace(`\nscore = ${result.score}\n`, '\nscore = 1\n'));
  assertFails(['verify', file], 1, new RegExp(`run.replay:\\d+: .*score = 1, but its inputs give ${result.score}`));
  writeFileSync(file, text.slice(0, -100));
  assertFails(['verify', file, '--json'], 1, /run.replay: the replay is cut short/);
});

for (const [renderer, extra] of [['the best renderer', {}], ['software', NO_OPENGL]]) {
  test(`--screenshot draws the run at the size asked for, by ${renderer}`, () => {
    const file = join(newFolder(), 'shot.png');
    const shoot = (...words) => {
      json([...SIM, '--screenshot', file, ...words], { build: 'native', env: { ...bareEnvironment(), ...extra } });
      return readFileSync(file);
    };
    const sizeOf = (png) => [png.readUInt32BE(16), png.readUInt32BE(20)];
    assert.deepEqual(sizeOf(shoot('--ticks', 600)), [1280, 720]);
    const portrait = shoot('--ticks', 600, '--size', '390x844');
    assert.deepEqual(sizeOf(portrait), [390, 844]);
    assert.ok(shoot('--ticks', 600, '--size', '390x844').equals(portrait), 'one run gives one picture');
    assert.ok(!shoot('--ticks', 900, '--size', '390x844').equals(portrait), 'a later moment gives another');
  });
}

test('the software renderer survives the large triangles of a 4K picture', () => {
  const words = [...SIM, '--ticks', 600, '--screenshot', join(newFolder(), 'shot.png'), '--size', '3840x2160'];
  assert.equal(json(words, { build: 'native', env: { ...bareEnvironment(), ...NO_OPENGL } }).ticks, 600);
});

for (const flag of ['--record', '--screenshot']) {
  test(`a ${flag} that runs out of room is reported, and leaves the old file`, () => {
    const folder = newFolder(), file = join(folder, 'old');
    writeFileSync(file, 'good');
    const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -f 1; exec "$@"', 'sh', binaries.native, ...SIM,
      flag, file], { env: bareEnvironment(), encoding: 'utf8' });
    assert.match(stderr, /old: can't write the file: File too large/);
    assert.equal(status, 1);
    assert.equal(readFileSync(file, 'utf8'), 'good');
    assert.deepEqual(readdirSync(folder), ['old']);
  });
}

test('output that cannot be written is a failure', () => {
  const readOnly = openSync(tinyPack, 'r');
  const { status, stderr } = pentacade(['levels', 'turret'], { stdio: ['ignore', readOnly, 'pipe'] });
  closeSync(readOnly);
  assert.match(stderr, /can't write the output/);
  assert.equal(status, 1);
});

test('a bad file exits with 1 and is named, with its line', () => {
  const folder = newFolder(), pack = join(folder, 'bad.ini');
  writeFileSync(pack, '[pack]\nid = bad\ngame = turret\n[level 1]\nturn_rate = fast\n');
  for (const command of [['turret'], ['levels', 'turret'], SIM]) {
    assertFails([...command, '--pack', pack], 1, /bad.ini:5: turn_rate must be a number/);
    assertFails([...command, '--pack', join(folder, 'absent')], 1, /absent: can't read the file: No such file/);
  }
  assertFails(['verify', pack], 1, /bad.ini: this is not a replay/);
  assertFails(['verify', folder], 1, /can't read the file: Is a directory/);
  assertFails([...SIM, '--record', join(folder, 'absent/file')], 1, /absent\/file: can't write the file/);
  writeFileSync(pack, Buffer.alloc(5 << 20, ';'));
  assertFails(['verify', pack], 1, /at most 4 MB/);
  assertFails(['levels', 'turret', '--pack', pack], 1, /at most 1024 KB/);
});

test('with no display, playing says so', () => {
  assertFails([], 1, /can't open a window.*--web/, { build: 'native' });
});

const MISTAKES = [
  [['chess'], /"chess".*turret.*levels, sim, verify/],
  [['play', 'chess'], /"chess".*turret/],
  [['levels', 'chess'], /"chess".*turret/],
  [['turret', '--level', '99'], /"99".*1, 2, 3.*classic/],
  [['turret', '--seed', 'x'], /seed.*"x"/],
  [['--level', '1'], /game/i],
  [['--fast', '3'], /"--fast".*--level, --seed, --pack/],
  [['turret', '--json'], /play has no flag "--json"/],
  [['turret', 'again'], /unexpected "again"/],
  [['levels'], /levels needs GAME/],
  [['levels', 'turret', '--json=yes'], /--json takes no value/],
  [['levels', 'turret', '--lang', 'xx'], /"xx".*en/],
  [['verify', 'a', 'b'], /unexpected "b"/],
  [['sim', 'turret', '--level', '1', '--seed', '1'], /sim needs --bot/],
  [['sim', 'turret', '--level', '--seed', '1'], /--level needs a value/],
  [[...SIM, '--level', '%s%n'], /"%s%n".*1, 2, 3.*classic/],
  [[...SIM, '--bot', 'god'], /"god".*idle, novice, average, expert/],
  [[...SIM, '--speed=2'], /"--speed=2".*--ticks/],
  [[...SIM, '--seed', '-1'], /--seed must be .* 0 to 4294967295, not "-1"/],
  [[...SIM, '--seed', '4294967296'], /--seed must be/],
  [[...SIM, '--ticks', '1e3'], /--ticks must be/],
  [[...SIM, '--ticks', '216001', '--record', 'unwritten'], /--ticks may be at most 216000/],
  [[...SIM, '--size', '640'], /--size must be like 1280x720/],
  [[...SIM, '--size', '99999x99999'], /--size must be .* to 8192/],
];

for (const [words, message] of MISTAKES) {
  test(`pentacade ${words.join(' ')} exits with 2 and says why`, () => {
    const env = bareEnvironment();
    assertFails(words, 2, message, { env, cwd: env.HOME });
    assert.deepEqual(readdirSync(env.HOME), []);
  });
}

test('daily gives each game its level, seed and twists, and Words its word', () => {
  const dailies = json(['daily', '--date', '2027-01-04']), { level, seed, twists } = dailies[0];
  assert.deepEqual(dailies.map(({ game }) => game), ['turret', 'catcher', 'downward', 'aliens', 'words']);
  assert.deepEqual(Object.keys(dailies[0]), ['game', 'level', 'seed', 'twists']);
  assert.equal(new Set(twists).size, 2);
  assert.equal(json(['sim', 'turret', '--level', level, '--seed', seed, '--bot', 'idle', '--ticks', 1]).level, level);
  assert.equal(dailies[4].word, 'poetry');
  assert.equal(json(['daily', '--date', '2027-01-04', '--lang', 'ru'])[4].word, 'комета');
  assert.deepEqual(json(['daily', '--date', '2026-12-19'])[1],
    { game: 'catcher', level: '6', seed: 3386149374, twists: [] }); // as in tests/released/1/daily.replay
  assert.match(pentacade(['daily']).stdout, /^The Daily of \d{4}-\d\d-\d\d\nturret /);
  for (const date of ['2027-02-29', 'tomorrow', '']) assertFails(['daily', '--date', date], 2, /YYYY-MM-DD/);
});

test('solve lists a word\'s nouns with their tiers, points and definitions, in either alphabet', () => {
  const pirate = json(['solve', 'Painter']).find(({ word }) => word === 'pirate');
  assert.deepEqual({ ...pirate, definition: '' }, { word: 'pirate', tier: 'counted', points: 90, definition: '' });
  assert.match(pirate.definition, /sea|ship/);
  assert.match(pentacade(['solve', 'РОДИНА']).stdout, /^народ +counted +62 +\S/m);
  assert.deepEqual(json(['solve', 'zzz']), []);
  assertFails(['solve', 'кoт'], 2, /mixes/);
  assertFails(['solve', 'a'.repeat(21)], 2, /limit is 20/);
  assertFails(['solve', ''], 2, /empty/);
});

test('Words has levels in each language, and no bot', () => {
  assert.deepEqual(json(['levels', 'words'])[39], { id: '40', name: 'HARVEST', kind: 'map', word: 'harvest' });
  assert.ok(json(['levels', 'words', '--lang', 'ru']).some(({ word }) => word === 'родина'));
  assertFails(['sim', 'words', '--level', 1, '--seed', 1, '--bot', 'idle'], 2, /turn-based/);
});

test('tour plays the same Tour each time, and another at another rank', () => {
  const words = ['tour', '--seed', 3, '--bot', 'expert'], tour = json(words);
  assert.deepEqual(Object.keys(tour), ['seed', 'rank', 'outcome', 'stages_won', 'score', 'ticks', 'perks']);
  assert.deepEqual([tour.seed, tour.rank, tour.outcome, tour.stages_won], [3, 1, 'won', 9]);
  assert.equal(new Set(tour.perks).size, 8);
  assert.match(pentacade(words).stdout, new RegExp(`Tour 3 at rank 1: won, 9 of 9 stages, score ${tour.score},`));
  assert.notEqual(json([...words, '--rank', 5]).ticks, tour.ticks);
  const idle = json(['tour', '--seed', 3, '--bot', 'idle']);
  assert.deepEqual([idle.outcome, idle.stages_won, idle.score, idle.perks], ['lost', 0, 0, []]);
  assertFails([...words, '--rank', 6], 2, /rank must be .*1 to 5/);
  assertFails(['tour', '--seed', 3], 2, /--bot/);
});
