// Debian's Firefox and WebKitGTK, each in a window. Playwright drives only its own builds of them, so this speaks
// WebDriver: over Firefox's Marionette socket, and to WebKitWebDriver over HTTP. Each gives a function to send by.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { openDisplay, until } from '../desktop/screen.js';
import { newFolder } from '../desktop/support.js';

/** Starts a program on a display of its own. The test's end ends it, and whatever it has started. */
async function startOnDisplay(t, [program, ...words], home) {
  const display = await openDisplay();
  const env = { PATH: process.env.PATH, HOME: home, DISPLAY: display.name, LC_ALL: 'C.UTF-8', NO_AT_BRIDGE: '1' };
  const child = spawn(program, words, { env, stdio: 'ignore', detached: true });
  const exit = once(child, 'exit');
  t.after(async () => {
    process.kill(-child.pid, 'SIGKILL');
    await exit;
    display.close();
  });
  return child;
}

/** Messages are JSON, each after its length and a colon. */
function talker(socket) {
  let received = Buffer.alloc(0);
  async function next() {
    for (;;) {
      const colon = received.indexOf(':'), end = colon + 1 + Number(received.subarray(0, colon).toString());
      if (colon > 0 && received.length >= end) {
        const message = JSON.parse(received.subarray(colon + 1, end));
        received = received.subarray(end);
        if (Array.isArray(message)) return message;
      } else {
        await once(socket, 'data');
      }
    }
  }
  socket.on('data', (bytes) => { received = Buffer.concat([received, bytes]); });
  return async (command, parameters = {}) => {
    const text = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , problem, result] = await next();
    assert.equal(problem, null);
    return result?.value;
  };
}

export async function startFirefox(t) {
  const profile = newFolder(), portFile = join(profile, 'MarionetteActivePort');
  writeFileSync(join(profile, 'user.js'),
    'user_pref("marionette.port", 0);\nuser_pref("webgl.force-enabled", true);\n');
  const firefox = process.env.FIREFOX ?? 'firefox-esr';
  await startOnDisplay(t, [firefox, '--marionette', '--no-remote', '--profile', profile], profile);
  await until(() => existsSync(portFile) && readFileSync(portFile, 'utf8') !== '', true);
  const socket = connect(Number(readFileSync(portFile, 'utf8')), '127.0.0.1').on('error', () => {});
  const send = talker(socket);
  await send('NewSession');
  return send;
}

const ENDPOINTS = {
  Navigate: 'POST url',
  Refresh: 'POST refresh',
  ExecuteScript: 'POST execute/sync',
  PerformActions: 'POST actions',
  SetWindowRect: 'POST window/rect',
  SetTimeouts: 'POST timeouts',
  TakeScreenshot: 'GET screenshot',
};

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

function findMiniBrowser() {
  const folders = readdirSync('/usr/lib').flatMap((name) => ['4.1', '4.0'].map((api) => `${name}/webkit2gtk-${api}`));
  const path = process.env.MINIBROWSER ?? folders.map((name) => `/usr/lib/${name}/MiniBrowser`).find(existsSync);
  assert.ok(path, "WebKitGTK's MiniBrowser is not under /usr/lib; set MINIBROWSER to it");
  return path;
}

export async function startWebKit(t) {
  const port = await freePort();
  const driver = await startOnDisplay(t,
    ['dbus-run-session', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`], newFolder());
  async function request(method, path, parameters) {
    const body = method === 'POST' ? JSON.stringify(parameters) : undefined;
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  }
  while (!await request('GET', 'status').catch(() => null)) {
    assert.equal(driver.exitCode, null, 'WebKitWebDriver did not start');
    await pause(50);
  }
  const browser = { binary: findMiniBrowser(), args: ['--automation'] };
  const { sessionId } = await request('POST', 'session',
    { capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': browser } } });
  return (command, parameters = {}) => {
    const [method, path] = ENDPOINTS[command].split(' ');
    return request(method, `session/${sessionId}/${path}`, parameters);
  };
}
