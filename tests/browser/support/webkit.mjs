// WebKitGTK on a virtual screen, driven by plain WebDriver calls.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { webkitDriverPath } from '../../../scripts/browsers.mjs';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Opens `url`, and returns what `script(argument)` gives there. */
export async function inWebKit(url, script, argument) {
  const port = await freePort();
  // In a process group of its own, so that the screen and the browser end with it.
  const driver = spawn('xvfb-run', ['--auto-servernum', webkitDriverPath, `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    // With no graphics card, compositing only slows it down.
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  });
  const call = async (command, body) => {
    const request = body && { method: 'POST', body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${command}`, request)).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => call('status')).toPass({ timeout: 30_000 });
    const { sessionId } = await call('session', { capabilities: { alwaysMatch: { timeouts: { script: 150_000 } } } });
    await call(`session/${sessionId}/url`, { url });
    const body = `(${script})(arguments[0]).then(arguments[1])`;
    return await call(`session/${sessionId}/execute/async`, { script: body, args: [argument] });
  } finally {
    process.kill(-driver.pid);
  }
}
