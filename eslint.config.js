import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build/'] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'max-len': ['error', { code: 120 }],
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      semi: 'error',
    },
  },
  { files: ['src/**'], languageOptions: { globals: globals.browser } },
  { files: ['src/**/service-worker.js'], languageOptions: { globals: globals.serviceworker } },
  { files: ['tests/**'], languageOptions: { globals: globals.node } },
  // Parts of these run inside the page.
  { files: ['tests/browser/**', 'tests/bench/**'], languageOptions: { globals: globals.browser } },
];
