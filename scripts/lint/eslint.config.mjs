import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['dist', 'target', '.tools', 'test-results'] },
  js.configs.recommended,
  { files: ['src/*.js'], languageOptions: { globals: globals.browser } },
  { files: ['src/ui/jobs/*.js'], languageOptions: { globals: globals.worker } },
  { files: ['src/offline/*.js'], languageOptions: { globals: { ...globals.serviceworker, SITE: 'readonly' } } },
  // These run in Node, and send functions into the page.
  { files: ['**/*.mjs'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
