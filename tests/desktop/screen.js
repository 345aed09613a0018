// A display of its own (Xvfb), and the real program on it, driven by xdotool.

import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { bareEnvironment, binaries } from './support.js';

const PATIENCE_MS = 30000;
const POLL_MS = 50;

/** Waits until `look` gives `wanted`. */
export async function until(look, wanted) {
  const deadline = Date.now() + PATIENCE_MS;
  while (look() !== wanted && Date.now() < deadline) await pause(POLL_MS);
  assert.equal(look(), wanted);
}

export async function openDisplay() {
  const server = spawn('Xvfb', ['-displayfd', '3', '-screen', '0', '1280x720x24', '-nolisten', 'tcp', '-noreset'],
    { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] });
  const [number] = await Promise.race([once(server.stdio[3], 'data'), once(server, 'exit')]);
  assert.equal(server.exitCode, null, 'Xvfb did not start');
  return { name: `:${Number(number)}`, close: () => server.kill() };
}

/** Starts the arcade for one test, which ends it if need be. */
export async function launch(context, display, words, variables = {}, options = {}) {
  const { program = binaries.native, name = 'Pentacade' } = options;
  const env = { ...bareEnvironment(), ...variables, DISPLAY: display.name };
  const child = spawn(program, words, { env, stdio: ['ignore', 'ignore', 'pipe'] });
  const exit = once(child, 'close');
  const xdotool = (...commands) => execFileSync('xdotool', commands.map(String), { env, encoding: 'utf8' }).trim();
  let errors = '';
  child.stderr.setEncoding('utf8').on('data', (text) => { errors += text; });
  context.after(async () => {
    child.kill('SIGKILL');
    await exit;
  });

  const search = ['search', '--all', '--onlyvisible', '--pid', String(child.pid), '--name', name];
  const find = () => spawnSync('xdotool', search, { env, encoding: 'utf8' }).stdout.trim();
  await until(() => child.exitCode !== null || find() !== '', true);
  assert.equal(child.exitCode, null, errors);
  const id = find();
  xdotool('windowfocus', '--sync', id); // there is no window manager to do it

  const shows = (title) => until(() => xdotool('getwindowname', id), title);
  const ends = async () => assert.deepEqual(await exit, [0, null], errors);
  return {
    id,
    xdotool,
    shows,
    ends,
    errors: () => errors,
    async press(key, title) {
      xdotool('key', key);
      await shows(title);
    },
    async quit() {
      child.kill('SIGTERM');
      await ends();
    },
  };
}
