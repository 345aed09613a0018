// Serves the site, and starts a browser for it.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

export const root = fileURLToPath(new URL('../..', import.meta.url));
const PLAIN_HOST = 'arcade.test';

/** Starts a program that serves the site, and reads the address that it prints. */
export async function startServer(program, words, environment = process.env) {
  const child = spawn(program, words, { env: environment, stdio: ['ignore', 'pipe', 'inherit'] });
  const exit = once(child, 'exit');
  const lines = createInterface(child.stdout);
  const [line] = await Promise.race([once(lines, 'line'), once(lines, 'close')]);
  assert.ok(line, `${program} printed no address`);
  const stop = () => {
    child.kill();
    return exit;
  };
  return { address: line.match(/http:\S+/)[0], stop };
}

function findChromium() {
  const name = process.env.CHROMIUM ?? 'chromium';
  const path = process.env.PATH.split(delimiter).map((folder) => resolve(folder, name)).find(existsSync);
  assert.ok(path, `"${name}" is not on PATH; set CHROMIUM to a Chromium or Chrome program`);
  return path;
}

/** The same server under a name that Chromium doesn't trust as it does 127.0.0.1, as on a LAN. */
export const onPlainHttp = (address) => address.replace('127.0.0.1', PLAIN_HOST);

export function launchChromium(options = {}, moreArgs = []) {
  const args = ['--enable-unsafe-swiftshader', '--no-proxy-server',
    `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`, ...moreArgs];
  return chromium.launch({ executablePath: findChromium(), args, ...options });
}
