// The check of what may include what.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { newFolder, root } from './support.js';

const check = (source) => spawnSync('python3', [join(root, 'tools/check_includes.py'), source], { encoding: 'utf8' });

test('an include that points up, closes a circle, spoils the rules or knows a game is refused', () => {
  const source = join(newFolder(), 'src');
  cpSync(join(root, 'src'), source, { recursive: true });
  assert.equal(check(source).stderr, '');
  const spoilings = [
    ['session/saves.c', '#include "screens/common/notice.h"', /session\/ may not include screens\//],
    ['screens/common/notice.c', '#include "app/app.h"', /screens\/ may not include app\//],
    ['engine/effects.c', '#include "games/registry.h"', /engine\/ may not include games\//],
    ['base/error.c', '#include "base/ini.h"', /in a circle/],
    ['games/turret/rules.c', '#include "gfx/draw.h"', /turret\/rules: gfx\/draw.h: rules reach this/],
    ['screens/map/map_screen.c', '#include "screens/words/puzzle.h"', /only a game itself may include/],
    ['session/packs.c', 'const char *id = "words-en";', /only words itself may name words/],
    ['arcade/run/run.c', '#include <stdio.h>', /no system call/],
  ];
  for (const [file, line] of spoilings) appendFileSync(join(source, file), `${line}\n`);
  const { status, stderr } = check(source);
  assert.equal(status, 1);
  for (const [, , complaint] of spoilings) assert.match(stderr, complaint);
});
