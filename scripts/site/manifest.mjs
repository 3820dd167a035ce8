import { readFileSync } from 'node:fs';
import path from 'node:path';

/**
 * The manifest of a built site.
 * @param {string} site
 * @returns {import('./assemble.mjs').Manifest}
 */
export function readManifest(site) {
  const page = readFileSync(path.join(site, 'index.html'), 'utf8');
  return JSON.parse(/id="manifest">(.*?)<\/script>/.exec(page)?.[1] ?? '');
}
