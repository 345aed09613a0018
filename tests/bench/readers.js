// How the readers' time and memory grow: each file at its usual size, and at ten times that.

import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bareEnvironment, binaries, newFolder, pentacade, root } from '../desktop/support.js';

const NATIVE = { build: 'native' };

function pack(times) {
  const file = join(newFolder(), 'pack.ini');
  const [, ...levels] = readFileSync(join(root, 'assets/levels/turret.ini'), 'utf8').split(/^\[level .*/m);
  const copies = Array(times).fill(levels).flat().map((keys, i) => `[level ${i}]${keys}`);
  writeFileSync(file, `[pack]\nid = big\ngame = turret\n${copies.join('')}`);
  return [file, ['levels', 'turret', '--pack', file]];
}

function replay(times) {
  const file = join(newFolder(), 'run.replay'), levels = `${file}.ini`;
  writeFileSync(levels,
    '[pack]\nid = a\ngame = catcher\n[level 1]\nwrong_cost = 0\nmatch = 1\nmatch_of = 100\nmega = no');
  pentacade(['sim', 'catcher', '--pack', levels, '--level', 1, '--seed', 1, '--bot', 'expert', '--ticks', 7200 * times,
    '--record', file], NATIVE);
  return [file, ['verify', file]];
}

function progress(times) {
  const folder = newFolder(), file = join(folder, 'out');
  pentacade(['import', join(root, 'tests/saves/format-1.pentacade'), '--data-dir', folder], NATIVE);
  execFileSync('sqlite3', [join(folder, 'pentacade.db'), `INSERT INTO runs
    SELECT value, time, player, game, pack, level, seed, ticks, value, won, stars, players, curve, speed
    FROM (SELECT * FROM runs WHERE game = 'catcher'), generate_series(1, ${2000 * times})`]);
  pentacade(['export', file, '--data-dir', folder], NATIVE);
  return [file, ['import', file]];
}

/** The least of five, by the kernel's account of the process. */
function measure(words) {
  const script = `import os, resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print((usage.ru_utime + usage.ru_stime) * 1000, usage.ru_maxrss / 1024)`;
  const runs = Array.from({ length: 5 }, () => spawnSync('python3', ['-c', script, binaries.native, ...words],
    { env: bareEnvironment(), encoding: 'utf8' }).stdout.split(' ').map(Number));
  return [0, 1].map((column) => Math.min(...runs.map((run) => run[column])).toFixed(0));
}

const show = (name, kilobytes, [ms, megabytes]) => console.log(name.padEnd(30), `${kilobytes} KB`.padStart(9),
  `${ms} ms`.padStart(8), `${megabytes} MB`.padStart(8));

show('Starting and doing nothing', 0, measure(['--version']));
for (const [name, make] of Object.entries({ 'A pack': pack, 'A replay': replay, 'An export': progress })) {
  for (const times of [1, 10]) {
    const [file, words] = make(times);
    show(`${name}, ×${times}`, Math.round(statSync(file).size / 1024), measure(words));
  }
}
