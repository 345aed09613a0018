// The `check` command, packs as people save them, and files past their limits.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertFails, bareEnvironment, binaries, fileOf, json, pentacade, root } from './support.js';

const sample = (game) => join(root, `tests/packs/${game}.ini`);

test('check lists a sound pack with the win rates of the bots, or its counts of words', () => {
  const listing = (game) => pentacade(['check', sample(game)], { build: 'native' });
  assert.match(listing('turret').stdout, /^slow +\d+% +\d+% +\d+% +Slow start\nforever +\d+ +\d+ +\d+ +No end, Ёж$/m);
  for (const game of ['catcher', 'downward', 'aliens']) assert.match(listing(game).stdout, /^1 +\d+% +\d+% +100% /m);
  const counted = json(['solve', 'родина']).filter(({ tier }) => tier === 'counted').length;
  assert.match(listing('words').stdout, new RegExp(`^1 +${counted} +\\d+ +родина$`, 'm'));
});

test('check reports every mistake, in order, with its line and what was expected', () => {
  const file = fileOf(['[pack]', 'id = my pack', 'game = turret', 'nmae = Mine', '[level a]', 'trun_rate = 20',
    'waves = many', 'waves = 2', 'just words', '[level b', 'waves = 3', '[level A]', 'star_2 = acuracy 80',
    'zzz = 1', '[levels c]'].join('\n'));
  const { status, stdout, stderr } = pentacade(['check', file]);
  const expected = [/^2: .*Latin letters/, /^4: .*did you mean "name"/, /^6: .*did you mean "turn_rate"/,
    /^7: waves must be a whole number from \d+ to \d+/, /^8: .*already set on line 7/, /^9: expected "key = value"/,
    /^10: expected a section header/, /^12: there is already a level "a", on line 5/, /^13: .*accuracy/,
    /^14: .*"zzz"; choose one of: .*turn_rate/, /^15: expected \[level ID]/, /^11 mistakes$/];
  const lines = stderr.trim().replaceAll(`${file}:`, '').split('\n');
  assert.deepEqual([status, stdout, lines.length], [1, '', expected.length], stderr);
  lines.forEach((line, i) => assert.match(line, expected[i]));
});

test('check finds the mistakes of a Words pack', () => {
  const file =
    fileOf('[pack]\nid = w\ngame = words\n[level 1]\nword = кот\n[level 2]\nwrod = cat\n[level 3]\nword = zzz');
  assertFails(['check', file], 1,
    /:5: .*language, en\n.*:6: .*needs the key "word"\n.*:7: .*mean "word"\?\n.*:8: no counted/);
});

test('a pack plays the same however it was saved', () => {
  const text = readFileSync(sample('turret'), 'utf8');
  const outcome = (contents) => {
    const flags = ['turret', '--pack', fileOf(contents)];
    return [json(['levels', ...flags]),
      json(['sim', ...flags, '--level', 'slow', '--seed', 1, '--bot', 'expert', '--ticks', 900])];
  };
  const variants = {
    'BOM and CRLF': `\uFEFF${text.replaceAll('\n', '\r\n')}`,
    'UTF-16': Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
    capitals: text.replace(/^\w+ =|^\[.*|= (turret|classic|accuracy)/gm, (part) => part.toUpperCase()),
    tabs: text.replaceAll(' = ', '\t=\t').replace(/^/gm, '\t'),
    quotes: text.replace(/= ([^;\n]*[^;\s])/g, '= "$1"'),
    'hashes, a comma and no last newline': text.replaceAll(';', '#').replace('0.75', '0,75').trimEnd(),
  };
  const plain = outcome(text);
  for (const [name, contents] of Object.entries(variants)) assert.deepEqual(outcome(contents), plain, name);
  assert.notDeepEqual(outcome(text.replace('0.75', '0.5')), plain);
  assertFails(['check', fileOf(Buffer.from('[pack]\nname = \xCF\xF0\xE8', 'latin1'))], 1, /:2: .*encoding/);
});

test('a file past a limit is refused by name under a 256 MB memory cap', () => {
  const huge = fileOf('');
  truncateSync(huge, 2 ** 32);
  const cases = [
    ['check', huge, /at most 1024 KB/],
    ['verify', huge, /at most 4 MB/],
    ['import', huge, /at most 160 MB/],
    ['import', '/dev/zero', /at most 160 MB/],
    ['check', '/dev/zero', /at most 1024 KB/],
    ['check', fileOf(`[pack]\nid = a\ngame = aliens\n${'[level a]\n'.repeat(501)}`), /at most 500 levels/],
    ['import', fileOf(`[export]\n${'[setting a]\ntime=1\nvalue=\n'.repeat(1_100_000)}`), /at most 1000000 facts/],
    ['import', fileOf(`[export]\n${'a'.repeat(17 << 20)}`), /at most 16 MB/],
    ['verify', fileOf('[]\n'.repeat(1e6)), /at most 100000 sections/],
    ['verify', fileOf(`[a]\n${Array.from({ length: 1001 }, (_, i) => `${i}=\n`).join('')}`), /at most 1000 keys/],
  ];
  for (const [command, file, message] of cases) {
    const { status, stderr } = spawnSync('sh',
      ['-c', 'ulimit -v 262144 && exec "$@"', 'sh', binaries.native, command, file],
      { env: bareEnvironment(), encoding: 'utf8' });
    assert.match(stderr, message);
    assert.equal(status, 1);
  }
});
