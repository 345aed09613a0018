// A smoke test in Debian's Firefox. Playwright drives only its own build, so this speaks Firefox's Marionette protocol.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { test } from 'node:test';
import { openDisplay, until } from '../desktop/screen.js';
import { newFolder } from '../desktop/support.js';
import { root, startServer } from './server.js';

const ENTER = '\uE007';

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

async function startFirefox(t) {
  const display = await openDisplay(), profile = newFolder(), portFile = join(profile, 'MarionetteActivePort');
  writeFileSync(join(profile, 'user.js'),
    'user_pref("marionette.port", 0);\nuser_pref("webgl.force-enabled", true);\n');
  const firefox = spawn(process.env.FIREFOX ?? 'firefox-esr', ['--marionette', '--no-remote', '--profile', profile],
    { env: { PATH: process.env.PATH, HOME: profile, DISPLAY: display.name, LC_ALL: 'C.UTF-8' }, stdio: 'ignore' });
  t.after(async () => {
    firefox.kill();
    await once(firefox, 'exit');
    display.close();
  });
  await until(() => existsSync(portFile) && readFileSync(portFile, 'utf8') !== '', true);
  const socket = connect(Number(readFileSync(portFile, 'utf8')), '127.0.0.1').on('error', () => {});
  const send = talker(socket);
  await send('NewSession');
  return send;
}

test('in Firefox, keys lead from home into a game, and a word is kept across a reload', async (t) => {
  const server = await startServer('python3', [join(root, 'tools/serve_site.py'), '--port', '0']);
  t.after(server.stop);
  const send = await startFirefox(t);
  const shows = (condition) => send('ExecuteAsyncScript', {
    script: `const done = arguments[0];
      const look = (shown = window.pentacade?.describe()) => (shown && ${condition} ? done() : setTimeout(look, 50));
      look();`,
  });
  const type = (text) => send('PerformActions', {
    actions: [{
      type: 'key', id: 'keys',
        actions: [...text].flatMap((value) => [{ type: 'keyDown', value }, { type: 'keyUp', value }]),
    }],
  });

  await send('Navigate', { url: server.address });
  await shows('shown.screen === "home"');
  await type(ENTER.repeat(3));
  await shows('shown.ticks > 30');
  for (const text of [`heart${ENTER}`, ' ']) {
    await send('Navigate', { url: `${server.address}?game=words&level=40` });
    await shows('shown.screen === "words"');
    await type(text);
    await shows('shown.widgets.some(({ label }) => label === "heart")');
  }
});
