// Follows the guides to adding a game and a language, in one copy of the project, and uses what they make.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { launch, openDisplay } from './screen.js';
import { askSqlite, newFolder, root } from './support.js';

const project = newFolder(), build = join(project, 'build');
const run = (program, ...words) => execFileSync(program, words, { cwd: project, encoding: 'utf8' });
const example = (page, kind) => readFileSync(join(root, 'docs', page), 'utf8')
  .split(`\`\`\`${kind}\n`)[1].split('```')[0];

/** Every string is "xx" and its slots. Russian has every name, and English's plural forms take the place of its own. */
function addMadeUpLanguage() {
  const text = join(project, 'assets/text');
  mkdirSync(join(text, 'xx'));
  for (const file of readdirSync(join(text, 'ru'))) {
    const strings = readFileSync(join(text, 'ru', file), 'utf8')
      .replace(/^.*\.few =.*\n/gm, '')
      .replace(/\.many =/g, '.other =')
      .replace(/^([\w.-]+) =(.*)$/gm, (line, key, value) => `${key} = xx${value.match(/{\w+}/g)?.join('') ?? ''}`)
      .replace(/^number = .*/m, 'number.one = single {1}\nnumber.other = several {1}');
    writeFileSync(join(text, 'xx', file), strings);
  }
  const table = join(project, 'src/ui/language.c');
  const row = example('extending.md', 'c').replace('"de"', '"xx"');
  writeFileSync(table, readFileSync(table, 'utf8').replace(/^};\n(?=\nconst int language_count)/m, `${row}};\n`));
}

before(() => {
  for (const part of ['CMakeLists.txt', 'LICENSE', 'assets', 'cmake', 'examples', 'packaging', 'src', 'tools']) {
    cpSync(join(root, part), join(project, part), { recursive: true });
  }
  run('sh', '-ec', example('adding-a-game.md', 'sh'));
  addMadeUpLanguage();
  run('python3', 'tools/check_includes.py', 'src');
  run('cmake', '-B', build, '-G', 'Ninja', '-DPENTACADE_WERROR=ON');
  run('cmake', '--build', build, '--target', 'pentacade');
});

test('a language with no dictionary has its own strings and plurals, and plays Words in English', async (t) => {
  const program = join(build, 'pentacade');
  assert.equal(JSON.parse(run(program, 'levels', 'words', '--lang', 'xx', '--json'))[0].word, 'trade');
  const display = await openDisplay();
  t.after(display.close);
  const words = ['words', '--level', '21', '--lang', 'xx', '--data-dir', newFolder()];
  const arcade = await launch(t, display, words, {}, { program, name: 'xx' });
  await arcade.shows('xx · several 21 · xx'); // by the Russian rule, 21 would be single
  await arcade.quit();
});

test('the example game builds into the arcade, and its bot wins where an idle one loses', () => {
  const pentacade = (...words) => JSON.parse(run(join(build, 'pentacade'), ...words, '--json'));
  const sim = (bot, level, ...flags) => pentacade('sim', 'dodge', '--level', level, '--seed', '1', '--bot', bot,
    ...flags);
  const won = sim('expert', '1', '--record', 'run.replay', '--screenshot', 'run.png');
  assert.equal(won.outcome, 'won');
  assert.deepEqual(pentacade('verify', 'run.replay'), won);
  assert.ok(statSync(join(project, 'run.png')).size > 0);
  assert.equal(sim('idle', '2').outcome, 'lost');

  assert.equal(pentacade('levels', 'dodge').find(({ id }) => id === '3').kind, 'stage');
  const stage = sim('idle', '3', '--players', '2', '--record', 'stage.replay');
  assert.deepEqual([stage.outcome, stage.score], ['won', 150]); // no rock falls down the middle
  assert.deepEqual(pentacade('verify', 'stage.replay'), stage);
});

test('the example game gets the editor for nothing: a stage is painted, tested and shared', async (t) => {
  const program = join(build, 'pentacade'), data = newFolder();
  const display = await openDisplay();
  t.after(display.close);
  const arcade = await launch(t, display, ['--data-dir', data], {}, { program });
  arcade.xdotool('key', '--repeat', 5, 'Left'); // to the first card, from the one that the pointer happens to be on
  arcade.xdotool('key', 'Down', 'Left');
  await arcade.press('Return', 'Create · Pentacade');
  arcade.xdotool('key', '--repeat', 4, 'Right'); // from the first game to the fifth
  await arcade.press('Return', 'My stage 1 · Create · Pentacade');
  arcade.xdotool('key', 'Return');
  await arcade.press('t', 'Dodge · My stage 1 · Pentacade');
  await arcade.quit();

  const saved = askSqlite(join(data, 'pentacade.db'), "SELECT text FROM files WHERE id LIKE 'pack-dodge-%'");
  assert.match(saved, /^\[grid 1\]\no\.oo\no\.\.o$/m);
  writeFileSync(join(project, 'mine.ini'), saved);
  writeFileSync(join(project, 'mine.txt'), run(program, 'share', 'mine.ini'));
  assert.match(run(program, 'check', 'mine.txt'), /is a sound pack for dodge, with 1 level/);
});
