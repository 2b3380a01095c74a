import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { builtinModules } from 'node:module';
import tseslint from 'typescript-eslint';
import { layers } from './build/layers.js';

const NO_MODULE_STATE = {
  selector:
    ":matches(Program, Program > ExportNamedDeclaration) > VariableDeclaration[kind!='const']",
  message: 'A module keeps no variables: give the value an owner.',
};

const NO_TEST_BY_ID = {
  selector:
    ":matches(MemberExpression[property.name='houseRules'], MemberExpression[property.value='houseRules'], ObjectPattern > Property[key.name='houseRules'])",
  message: 'A rule does not test for another: ask a seam that the other amends.',
};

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
    plugins: { layers },
    rules: {
      'layers/imports': 'error',
      'no-restricted-imports': [
        'error',
        {
          paths: builtinModules,
          patterns: [{ regex: '^node:', message: "Only src/cli may use Node's API." }],
        },
      ],
      'no-restricted-syntax': ['error', NO_MODULE_STATE],
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'Buffer', 'crypto'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['src/memoir44/{expansions,house-rules}/**/*.ts'],
    rules: { 'no-restricted-syntax': ['error', NO_MODULE_STATE, NO_TEST_BY_ID] },
  },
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
