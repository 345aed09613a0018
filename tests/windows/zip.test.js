// What `scripts/package --windows` leaves.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { unpack } from './wine.js';

const PARTS_OF_WINDOWS = ['advapi32', 'bcrypt', 'gdi32', 'imm32', 'kernel32', 'msvcrt', 'ole32', 'oleaut32', 'setupapi',
  'shell32', 'user32', 'version', 'winmm'];

const folder = unpack();
const headers = (file) => execFileSync('x86_64-w64-mingw32-objdump', ['--private-headers', file],
  { cwd: folder, encoding: 'utf8', maxBuffer: Infinity });

test('the zip has the program, its launcher, a word on both and the notices', () => {
  assert.deepEqual(readdirSync(folder).sort(), ['NOTICES.txt', 'README.txt', 'pentacade.com', 'pentacade.exe']);
});

test('the program opens no console, and its launcher is one that a terminal waits for', () => {
  assert.match(headers('pentacade.exe'), /^Subsystem\s.*Windows GUI/m);
  assert.match(headers('pentacade.com'), /^Subsystem\s.*Windows CUI/m);
});

test('neither needs a library that Windows lacks', () => {
  for (const file of ['pentacade.exe', 'pentacade.com']) {
    const libraries = [...headers(file).matchAll(/DLL Name: (.*)\.dll/gi)].map(([, name]) => name.toLowerCase());
    assert.ok(libraries.includes('kernel32'));
    assert.deepEqual(libraries.filter((name) => !PARTS_OF_WINDOWS.includes(name)), []);
  }
});

test('the program has an icon at each size that Explorer shows', () => {
  const icon = execFileSync('wrestool', ['--extract', '--type=group_icon', 'pentacade.exe'], { cwd: folder });
  const listing = execFileSync('icotool', ['--list', '-'], { input: icon, encoding: 'utf8' });
  assert.deepEqual(listing.match(/(?<=--width=)\d+/g).map(Number), [16, 24, 32, 48, 64, 256]);
});

test('the notices cover what is built in for Windows too', () => {
  const notices = readFileSync(join(folder, 'NOTICES.txt'), 'utf8');
  for (const words of [
    'The Pentacade contributors', 'CC BY-SA 4.0', 'Princeton University', 'Kevin Atkinson', 'SIL OPEN FONT LICENSE',
    'Sean Barrett', 'Sam Lantinga', 'Adrien Descamps', 'Alan Ott', 'Richard Hipp', 'mingw-w64 project', 'Lucent',
    'Altered source versions must be plainly marked',
  ]) {
    assert.ok(notices.includes(words), words);
  }
  assert.doesNotMatch(notices.slice(notices.indexOf('SDL2: ')), /LGPL|GPL-2/); // of files that are not built in
});
