import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { builtinModules } from 'node:module';
import tseslint from 'typescript-eslint';

const OUTER = ['cli', 'bots', 'render', 'adapters'];

/** Imports point one way: cli → bots, render, adapters → a game → core. */
const mayNotImport = {
  'src/core': [...OUTER, 'memoir44', 'fulda'],
  'src/memoir44': [...OUTER, 'fulda'],
  'src/memoir44/{board,turn}': [...OUTER, 'fulda', 'expansions', 'house-rules'],
  'src/memoir44/rules': [...OUTER, 'fulda', 'expansions/\\w+', 'house-rules'],
  'src/memoir44/expansions': [...OUTER, 'fulda', 'house-rules'],
  'src/fulda': [...OUTER, 'memoir44'],
  'src/fulda/campaign': [...OUTER, 'memoir44', 'tactics'],
  'src/bots': ['cli', 'render', 'adapters'],
  'src/render': ['cli', 'bots', 'adapters'],
  'src/adapters': ['cli', 'bots', 'render'],
};

const importDirection = Object.entries(mayNotImport).map(([folder, banned]) => ({
  files: [`${folder}/**/*.ts`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        paths: builtinModules,
        patterns: [
          { regex: `^\\.\\.?/(\\.\\./)*(${banned.join('|')})/`, message: 'Imports point one way.' },
          { regex: '^node:', message: "Only src/cli may use Node's API." },
        ],
      },
    ],
  },
}));

export default defineConfig(
  { ignores: ['dist', 'coverage', 'docs/api', '.samples'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['**/*.js'],
    languageOptions: {
      globals: {
        console: 'readonly',
        process: 'readonly',
        performance: 'readonly',
        URL: 'readonly',
      },
    },
  },
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-redundant-type-constituents': 'off',
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/cli/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'Buffer', 'crypto'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  importDirection,
  {
    files: ['docs/playground/src/**/*.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^\\.\\./', message: 'The playground uses only the public API.' }] },
      ],
    },
  },
);
