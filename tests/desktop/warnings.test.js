// What `check` says of a pack that loads but is not what was meant, and what any command prints of a stranger's text.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertFails, bareEnvironment, binaries, json, newFolder, pentacade, root } from './support.js';

const NATIVE = { build: 'native' };

/** A pack whose level's keys start on line 5. */
function packOf(game, ...keys) {
  const file = join(newFolder(), 'my.ini');
  writeFileSync(file, ['[pack]', 'id = mine', `game = ${game}`, '[level 1]', ...keys].join('\n'));
  return file;
}

for (const [what, game, keys, ...expected] of [
  ['a level that has no end', 'aliens', ['name = No goal'], /^4: warning: level 1 can't be won, as goal is 0/],
  ['waves without end', 'turret', ['pace = 400', 'waves = 0', 'health = 1'], /^6: warning: .*won, as waves is 0/],
  ['stars out of reach', 'aliens', ['goal = 1', 'star_2 = accuracy 150', 'star_3 = kills 99'],
    /^6: warning: star_2 can't be earned.*at most 100$/, /^7: warning: star_3 can't be earned.*kills 99/],
  ['a star for what never comes', 'downward', ['depth = 5', 'star_1 = gems 1', 'star_2 = lives 11'],
    /^6: warning: star_1 .*at most 0$/, /^7: warning: star_2 .*at most 10$/],
  ['text cut by a comment', 'aliens',
    ['name = C# minor', 'news = Shoot fast; they land soon.', 'headline = Fine ; a comment', 'goal = 1;one'],
    /^5: warning: name is cut at "#"/, /^6: warning: news is cut at ";"/],
  ['a minimum above its maximum', 'catcher', ['goal = 1', 'flight_min = 4', 'change_max = 3'],
    /^6: warning: flight_min \(4\) is above flight_max \(3\)$/, /^7: warning: change_min \(9\) is above change_max/],
  ['shares that fairness overrules', 'downward', ['depth = 5', 'spiky = 100'],
    /^6: warning: spiky asks for 91% of the platforms and gets about \d\d?%/],
  ['letters that the font lacks', 'aliens', ['goal = 1', 'name = Їжак “Łódź” №1 — 東京', 'headline = Nguyễn … 5€ ½ °'],
    /^6: warning: name has "東" \(U\+6771\)/],
  ["letters that the font lacks, in Words' levels too", 'words', ['word = planet', 'name = 😀'],
    /^6: warning: name has/],
]) {
  test(`check warns of ${what}, and the pack still loads`, () => {
    const file = packOf(game, ...keys);
    const { status, stdout, stderr } = pentacade(['check', file], NATIVE);
    const lines = stderr.replaceAll(`${file}:`, '').split('\n').filter((line) => !/^(Playing|$)/.test(line));
    assert.deepEqual([status, lines.length], [0, expected.length], stderr);
    lines.forEach((line, i) => assert.match(line, expected[i]));
    assert.doesNotMatch(stdout, /sound/);
    assert.equal(json(['levels', game, '--pack', file], NATIVE).length, 1);
  });
}

test("check gives each star's rate", () => {
  const file = packOf('aliens', 'goal = 2', 'star_2 = score 99999', 'star_3 = kills 2');
  const { stdout } = pentacade(['check', file], NATIVE);
  assert.match(stdout, /^1 +star_1 +\d+% +\d+% +100% +win\n1 +star_2 +0% +0% +0% +score 99999\n.* 100% +kills 2$/m);
});

test('check says how far it has come with a slow level', async (t) => {
  const file = packOf('turret', 'kind = classic', 'health = 1000', 'waves = 0', 'wave_size = 60', 'spawn_gap = 0.05',
    'pace = 25', 'crawler_speed = 4', 'crawler_health = 5000', 'shot_pool = 64', 'fire_interval = 0.02',
    'shot_speed = 16', 'shot_range = 480', 'formation_1 = ring', 'squad = 30');
  const child = spawn(binaries.sanitize, ['check', file], { env: bareEnvironment() });
  t.after(() => child.kill());
  const [said] = await once(child.stderr, 'data', { signal: AbortSignal.timeout(60_000) });
  assert.match(String(said), /^Playing level 1: \d+ of 60 runs done/);
});

test('limits on text count letters, in any alphabet', () => {
  const name = 'ё'.repeat(79);
  for (const [game, key] of [['aliens', 'goal = 1'], ['words', 'word = planet']]) {
    assert.equal(json(['levels', game, '--pack', packOf(game, key, `name = ${name}`)])[0].name, name);
    assertFails(['check', packOf(game, key, `name = ${name}ё`)], 1, /:6: name may be at most 79 letters long/);
  }
});

test('no command sends the terminal a control character from a file or an argument', () => {
  const CODES = '\x1B[2J\x07\x7F\u009B31m', file = packOf('aliens', 'goal = 1', `name = ${CODES}red`);
  const broken = packOf('aliens', `${CODES} = 1`), folder = newFolder(), saves = join(folder, 'saves');
  writeFileSync(saves, readFileSync(join(root, 'tests/released/1/progress.pentacade'), 'utf8')
    .replace('name = Ann', `name = ${CODES}`).replaceAll('level = classic', `level = ${CODES}`));
  for (const words of [['levels', 'aliens', '--pack', file], ['levels', 'aliens', '--pack', file, '--json'],
    ['check', file], ['check', broken], ['verify', broken], ['solve', CODES], [CODES], ['import', saves],
    ['scores'], ['scores', '--csv'], ['scores', '--json']]) {
    const { stdout, stderr } = pentacade([...words, '--data-dir', folder], NATIVE);
    assert.doesNotMatch(stdout + stderr, /[^\P{Cc}\n]/u, String(words));
  }
  assert.match(pentacade(['levels', 'aliens', '--pack', file], NATIVE).stdout, /\\x1B\[2J\\x07\\x7F\\x9B31mred/);
});

test('the program prints only through terminal.h', () => {
  for (const folder of ['src/host/cli', 'src/host/desktop']) {
    const sources = readdirSync(join(root, folder), { recursive: true }).filter((file) => file.endsWith('.c'));
    for (const name of sources.filter((file) => file !== 'terminal.c')) {
      assert.doesNotMatch(readFileSync(join(root, folder, name), 'utf8'), /\b(f?printf|f?puts|perror)\(/, name);
    }
  }
});
