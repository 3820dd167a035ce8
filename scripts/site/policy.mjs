// The Content-Security-Policy that docs/hosting.md gives.
import { createHash } from 'node:crypto';

/** @param {string} scripts the sources that let the page's own scripts run */
const policy = (scripts) =>
  `default-src 'self'; script-src 'self' ${scripts} 'wasm-unsafe-eval'; style-src 'unsafe-inline'; ` +
  "img-src 'self' data:; font-src 'self' data:; worker-src 'self' blob:";

/** Serves for every build. */
export const LASTING_POLICY = policy("'unsafe-inline'");

/** Allows no inline script but this page's own, and no other host but its relay. @param {string} page */
export function strictPolicy(page) {
  const scripts = [...page.matchAll(/<script(?: type="module")?>(.*?)<\/script>/gs)];
  const hashes = scripts.map(([, script]) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`);
  const relay = /<meta name="relay" content="(http[^"]+)">/.exec(page)?.[1];
  return policy(hashes.join(' ')) + (relay ? `; connect-src 'self' ${new URL(relay).origin}` : '');
}
