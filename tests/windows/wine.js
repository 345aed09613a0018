// The zip for Windows, unpacked, and a Wine of its own to run it in.

import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { after } from 'node:test';
import { openDisplay } from '../desktop/screen.js';
import { bareEnvironment, newFolder, pentacade, root } from '../desktop/support.js';

/** What the Linux program prints. */
export function onLinux(words, variables = {}) {
  const env = { ...bareEnvironment(), TZ: 'UTC', ...variables };
  const { status, stdout, stderr } = pentacade(words, { build: 'native', env });
  assert.equal(status, 0, stderr);
  return stdout;
}

/** Unpacks the zip into a folder with a Cyrillic name, and returns the folder that it held. */
export function unpack() {
  const name = `${onLinux(['--version']).trim().replace(' ', '-')}-windows-x86_64`, folder = newFolder();
  execFileSync('cmake', ['-E', 'tar', 'xf', join(root, `build/dist/${name}.zip`)], { cwd: folder });
  return join(folder, name);
}

/** A file of this machine, as a program in Wine names it. */
export const windowsPath = (path) => `Z:${path.replaceAll('/', '\\')}`;

/** Starts a new Wine, with a display, that lasts as long as the file's tests. */
export async function startWine() {
  const display = await openDisplay(), prefix = newFolder(), folder = unpack();
  const env = {
    ...bareEnvironment(),
    DISPLAY: display.name,
    TZ: 'UTC',
    WINEPREFIX: prefix,
    WINEDEBUG: '-all',
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=', // or it would offer to download the first two
  };
  const server = (flag) => spawnSync('wineserver', [flag], { env, stdio: 'ignore' });
  const boot = () => {
    server('--persistent');
    execFileSync('wineboot', [], { env, stdio: 'ignore' });
  };
  const stop = () => {
    server('--kill');
    server('--wait');
  };
  after(() => {
    stop();
    display.close();
  });
  boot();

  const users = join(prefix, 'drive_c/users');
  const run = (words, options = {}) => {
    const result = spawnSync('wine', words.map(String), { env, encoding: 'utf8', timeout: 120000, ...options });
    assert.ifError(result.error);
    return result;
  };
  return {
    display,
    env,
    folder,
    userFolder: join(users, readdirSync(users).find((name) => name !== 'Public')),
    run,
    restart() {
      stop();
      boot();
    },
    /** What a command prints, when it is run as a terminal runs it. */
    pentacade(words, options) {
      const { status, stdout, stderr } = run([join(folder, 'pentacade.com'), ...words], options);
      assert.equal(status, 0, stderr);
      return stdout;
    },
  };
}
