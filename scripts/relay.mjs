// The relay that `make relay` builds, on loopback, for the browser tests and the benchmark.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';

const PROGRAM = path.join(process.env.CARGO_TARGET_DIR ?? 'target', 'debug', 'relay');

/**
 * @param {string} site the folder to serve
 * @param {number} [port] by default a free one
 * @returns {Promise<{ port: number, stop: () => Promise<void> }>} `stop` is as abrupt as a crash
 */
export async function startRelay(site, port = 0) {
  const relay = spawn(PROGRAM, ['--site', site, '--listen', `127.0.0.1:${port}`], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exit = once(relay, 'exit');
  const [output] = await Promise.race([once(relay.stdout, 'data'), exit]).catch(() => []);
  const address = String(output).match(/http:\S+/)?.[0];
  if (!address) throw new Error(`${PROGRAM} did not start. \`make relay\` builds it`);
  const stop = async () => {
    relay.kill('SIGKILL');
    await exit;
  };
  return { port: Number(new URL(address).port), stop };
}
