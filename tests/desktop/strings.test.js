// The build's check that every language has every string.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { newFolder, root } from './support.js';

test("a missing string, level name, plural form or slot, or a key's name, fails the build", () => {
  const project = newFolder();
  for (const folder of ['text', 'editor-text', 'levels']) {
    cpSync(join(root, 'assets', folder), join(project, 'assets', folder), { recursive: true });
  }
  cpSync(join(root, 'src/ui/language.c'), join(project, 'src/ui/language.c'));
  const spoil = (name, from, to) => {
    const file = join(project, 'assets/text/ru', name);
    writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));
  };
  spoil('common.ini', /^retry =.*/m, '');
  spoil('common.ini', /^words\.few =.*/m, '');
  spoil('words.ini', /^tile =.*/m, 'tile = ?');
  spoil('turret.ini', /(level\.3]\n)name =.*/, '$1');
  spoil('words.ini', '{space} перемешивает', 'Пробел {space} перемешивает');
  const { status, stderr } = spawnSync('python3',
    [join(root, 'tools/check_strings.py'), project, join(project, 'stamp')],
    { encoding: 'utf8' });
  assert.equal(status, 1);
  assert.match(stderr, /words.using.keys names a key/);
  for (const name of ['menu.retry', 'records.words.few', 'words.tile needs', 'turret.level.3.name']) {
    assert.ok(stderr.includes(name), stderr);
  }
});
