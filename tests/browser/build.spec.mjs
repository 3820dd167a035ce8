// The build edits what other tools wrote. If that has changed, it must stop and say so.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { PIECES } from '../../scripts/site/assemble.mjs';
import { minifyPage } from '../../scripts/site/minify.mjs';
import { patch } from '../../scripts/site/patch.mjs';
import { withImportsRenamed, withoutExports } from '../../scripts/site/wasm.mjs';

test('an edit of text fails when its pattern is gone', () => {
  expect(patch('one two', 'two', () => 'three')).toBe('one three');
  expect(() => patch('one two', /four/g, () => '')).toThrow('expected to find /four/');
  expect(() => minifyPage('<!doctype html><title>No styles</title>')).toThrow('expected to find');
});

test('an edit of a module fails when its names are gone', () => {
  const module = readFileSync(`${PIECES}/suckerbet_bg.wasm`);
  expect(() => withoutExports(module, /no such export/)).toThrow('expected to find exports');
  expect(() => withImportsRenamed(module, /no such import/, {})).toThrow('expected to find imports');
  expect(() => withImportsRenamed(module, /./, {})).toThrow('expected to supply the import');
});

test('filling the page fails when a marker is gone', () => {
  const site = test.info().outputPath('site');
  mkdirSync(site, { recursive: true });
  writeFileSync(`${site}/index.html`, readFileSync('index.html', 'utf8').replace('<!-- The fox goes here. -->', ''));
  const { status, stderr } = spawnSync('bash', ['scripts/site/fill-page.sh', site], { encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringContaining('lacks <!-- The fox goes here. -->')]);
});
