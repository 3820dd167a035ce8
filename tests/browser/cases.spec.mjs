// Links with the results that they must show. The released files were read off the releases, and
// never change; the others were computed by a separate program.
import { readFileSync } from 'node:fs';
import { expect, test } from './support/app.mjs';

test.use({ reducedMotion: 'reduce' });

for (const file of ['released', 'released-second', 'typed', 'questions', 'why', 'lab']) {
  const lines = readFileSync(`tests/browser/cases/${file}.jsonl`, 'utf8').trim().split('\n');
  test(`every link in ${file}.jsonl shows its results`, async ({ app }) => {
    await app.open('contents');
    for (const { link, expect: results, refuse } of lines.map((line) => JSON.parse(line))) {
      await app.visit(link.slice(2) + (link.includes('step=') ? '' : '&step=last'));
      expect.soft(await app.alert.count(), link).toBe(refuse ? 1 : 0);
      if (results) expect.soft(await app.results(), link).toMatchObject(results);
    }
  });
}
