// The build edits what other tools wrote. If that has changed, it must stop and say so.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { PNG } from 'pngjs';
import { minifyPage } from '../../scripts/site/minify.mjs';
import { patch } from '../../scripts/site/patch.mjs';

const PAGE = readFileSync('index.html', 'utf8');

test('an edit of text fails when its pattern is gone', () => {
  expect(patch('one two', 'two', () => 'three')).toBe('one three');
  expect(patch('a b a', 'a', () => '$&')).toBe('$& b $&');
  expect(() => patch('one two', /four/g, () => '')).toThrow('expected to find /four/');
  expect(() => minifyPage('<!doctype html><title>No styles</title>')).toThrow('expected to find');
});

/** Runs fill-page.sh on `page`, with the site's address set to `address`. */
function fill(page, address, relay = '') {
  const site = test.info().outputPath('site');
  mkdirSync(site, { recursive: true });
  writeFileSync(`${site}/index.html`, page);
  const options = { encoding: 'utf8', env: { ...process.env, SITE_URL: address, RELAY_URL: relay } };
  const { status, stderr } = spawnSync('bash', ['scripts/site/fill-page.sh', site], options);
  const [, picture] = /"og:image" content="(.*?)"/.exec(readFileSync(`${site}/index.html`, 'utf8'));
  return { site, status, stderr, picture };
}

test('filling the page fails when a marker is gone', () => {
  const { status, stderr } = fill(PAGE.replace('<!-- The fox goes here. -->', ''), '');
  expect([status, stderr]).toEqual([1, expect.stringContaining('lacks <!-- The fox goes here. -->')]);
});

test('a build names the relay that it is told, and refuses what is no address', () => {
  const { site } = fill(PAGE, '', 'https://maths.example/bet');
  expect(readFileSync(`${site}/index.html`, 'utf8')).toContain('name="relay" content="https://maths.example/bet/"');
  expect(fill(PAGE, '', '"><b>')).toMatchObject({ status: 1, stderr: expect.stringContaining('RELAY_URL') });
});

test('a link preview finds its picture, at the site’s address if the build was told it', () => {
  const { site, picture } = fill(PAGE, '');
  expect(PNG.sync.read(readFileSync(`${site}/${picture}`))).toMatchObject({ width: 1200, height: 630 });
  for (const address of ['https://example.org/bet', 'https://example.org/bet/']) {
    expect(fill(PAGE, address).picture).toBe('https://example.org/bet/preview.png');
  }
  expect(fill(PAGE, 'example.org')).toMatchObject({ status: 1, stderr: expect.stringContaining('SITE_URL') });
});
