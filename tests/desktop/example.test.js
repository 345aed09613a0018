// Follows docs/adding-a-game.md in a copy of the project, and lets the new game's bot play.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { newFolder, root } from './support.js';

test('the example game builds into the arcade, and its bot wins where an idle one loses', () => {
  const project = newFolder(), build = join(project, 'build');
  const run = (program, ...words) => execFileSync(program, words, { cwd: project, encoding: 'utf8' });
  for (const part of ['CMakeLists.txt', 'LICENSE', 'assets', 'cmake', 'examples', 'packaging', 'src', 'tools']) {
    cpSync(join(root, part), join(project, part), { recursive: true });
  }
  run('sh', '-ec', readFileSync(join(root, 'docs/adding-a-game.md'), 'utf8').match(/```sh\n([^`]*)```/)[1]);
  run('python3', 'tools/check_includes.py', 'src');
  run('cmake', '-B', build, '-G', 'Ninja', '-DPENTACADE_WERROR=ON');
  run('cmake', '--build', build, '--target', 'pentacade');

  const pentacade = (...words) => JSON.parse(run(join(build, 'pentacade'), ...words, '--json'));
  const sim = (bot, level, ...flags) => pentacade('sim', 'dodge', '--level', level, '--seed', '1', '--bot', bot,
    ...flags);
  const won = sim('expert', '1', '--record', 'run.replay', '--screenshot', 'run.png');
  assert.equal(won.outcome, 'won');
  assert.deepEqual(pentacade('verify', 'run.replay'), won);
  assert.ok(statSync(join(project, 'run.png')).size > 0);
  assert.equal(sim('idle', '2').outcome, 'lost');
});
