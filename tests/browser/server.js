// Serves the site for a test.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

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
