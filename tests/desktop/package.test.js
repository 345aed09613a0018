// What `cmake --install` lays out, which is what the .deb and the .tar.gz hold.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { bareEnvironment, newFolder, root } from './support.js';

const MANUAL = 'share/man/man6/pentacade.6.gz';
const NOTICES = 'share/doc/pentacade/copyright';

const prefix = newFolder();
execFileSync('cmake', ['--install', join(root, 'build/native'), '--prefix', prefix]);

function installed(...words) {
  const options = { cwd: newFolder(), env: bareEnvironment(), encoding: 'utf8' };
  return execFileSync(join(prefix, 'bin/pentacade'), words, options);
}

test('installing gives the program, its icons, its menu entry, its manual and its notices', () => {
  const files = execFileSync('find', [prefix, '-type', 'f', '-size', '+0'], { encoding: 'utf8' }).trim().split('\n');
  assert.deepEqual(files.map((file) => relative(prefix, file)).sort(), [
    'bin/pentacade',
    'share/applications/pentacade.desktop',
    NOTICES,
    'share/icons/hicolor/128x128/apps/pentacade.png',
    'share/icons/hicolor/scalable/apps/pentacade.svg',
    MANUAL,
  ]);
});

for (const game of ['turret', 'catcher', 'downward', 'aliens']) {
  test(`the installed program plays ${game} from any folder`, () => {
    const result = JSON.parse(installed('sim', game, '--level=1', '--seed=7', '--bot=expert', '--json'));
    assert.deepEqual([result.game, result.outcome], [game, 'won']);
  });
}

test('the installed program solves a word in each language', () => {
  assert.match(installed('solve', 'planet', '--json'), /"plate"/);
  assert.match(installed('solve', 'планета', '--json'), /"лента"/);
});

test('the manual has an entry for every command and flag of --help', () => {
  const manual = gunzipSync(readFileSync(join(prefix, MANUAL))).toString().replace(/\\f[BIR]|\\(?=-)/g, '');
  const entries = [...manual.matchAll(/^\.TP\n(?:\.[BIR]+ )?(\S+)/gm)].map(([, name]) => name);
  const help = installed('--help');
  const names = [...help.matchAll(/(?<=^ {2}pentacade )[a-z]+|--[a-z-]+/gm)].map(([name]) => name);
  assert.ok(names.includes('solve') && names.includes('--data-dir'), help);
  assert.deepEqual(names.filter((name) => !entries.includes(name)), []);
});

test('the notices cover all that is built in', () => {
  const notices = readFileSync(join(prefix, NOTICES), 'utf8');
  for (const words of [
    'The Pentacade contributors', 'CC BY-SA 4.0', 'OpenCorpora', 'wordfreq', 'hunspell-ru',
    'WordNet 3.0 Copyright 2006 by Princeton University', 'LICENSEE agrees to preserve same',
    'Kevin Atkinson makes no representations', 'The Manrope Project Authors', 'SIL OPEN FONT LICENSE', 'Sean Barrett',
  ]) {
    assert.ok(notices.includes(words), words);
  }
});
