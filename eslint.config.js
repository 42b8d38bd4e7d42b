import { builtinModules } from 'node:module';
import path from 'node:path';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

const ENGINE = ['common', 'analysis', 'store', 'dialogue', 'language', 'search', 'assistant'].map(
  (layer) => `src/${layer}`,
);
const below = (layer) => ENGINE.slice(0, ENGINE.indexOf(layer));
const PORTABLE = [...ENGINE, 'src/apparel', 'src/contest', 'src/evaluation', 'catalog', 'src/library'];

/** The folders that each layer may import from, besides its own. */
const MAY_IMPORT = {
  ...Object.fromEntries(ENGINE.map((layer) => [layer, below(layer)])),
  'src/dialogue': below('src/store'),
  'src/apparel': ['src/common', 'src/analysis'],
  'src/contest': ENGINE,
  'src/evaluation': [...ENGINE, 'src/contest'],
  catalog: below('src/dialogue'),
  'src/library': [...ENGINE, 'catalog'],
  workers: PORTABLE,
  'src/widget': [],
  'src/ui': [...PORTABLE, 'workers', 'src/widget'],
  // The benchmark runs the page's own worker code.
  'src/tools': [...PORTABLE, 'src/cli', 'workers'],
  'src/cli': PORTABLE,
};

const layerOf = (file) => {
  const relative = path.relative(import.meta.dirname, file).replaceAll(path.sep, '/');
  return [...Object.keys(MAY_IMPORT), 'test'].find((layer) => relative.startsWith(`${layer}/`));
};

/** Judges an import by where its path leads, so that it holds at any depth and for `import()` too. */
const importDirection = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const from = layerOf(context.filename);
    const check = ({ source }) => {
      const name = source?.value;
      if (typeof name !== 'string') return;
      const refuse = (what) => context.report({ node: source, message: `${from} may not import ${what}.` });
      if (name.startsWith('.')) {
        const to = layerOf(path.resolve(path.dirname(context.filename), name));
        if (to === 'src/apparel' && to !== from) refuse(`${to}: take it from src/plugins.ts`);
        else if (/(plugins|compose|index)\.ts$/.test(name) && !to && ENGINE.includes(from))
          refuse('the plug-ins: take them as an argument');
        else if (to && to !== from && !MAY_IMPORT[from].includes(to)) refuse(to);
      } else if (name.startsWith('node:') || builtinModules.includes(name)) {
        if (!['src/cli', 'src/tools'].includes(from)) refuse('Node modules: it runs in a browser');
      } else if (PORTABLE.includes(from) && /^(comlink|svelte|idb|workbox-[^/]+)(\/|$)/.test(name)) {
        refuse(`${name}: it runs in Node too`);
      }
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

const filesIn = (layers) => layers.map((layer) => `${layer}/**/*.{ts,svelte}`);
const HOST_GLOBALS =
  'window document navigator location self localStorage indexedDB caches fetch process Buffer'.split(' ');

export default defineConfig(
  globalIgnores(['dist/', 'site/', 'test-results/', 'test/fixtures/']),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'no-eval': 'error',
      'no-new-func': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: { 'svelte/no-at-html-tags': 'error' },
  },
  {
    files: filesIn(Object.keys(MAY_IMPORT)),
    plugins: { winnow: { rules: { 'import-direction': importDirection } } },
    rules: { 'winnow/import-direction': 'error' },
  },
  {
    files: filesIn(PORTABLE),
    rules: {
      'no-restricted-globals': [
        'error',
        ...HOST_GLOBALS.map((name) => ({ name, message: 'This layer runs in Node and in a worker alike.' })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Use seededRandom, so that results repeat.' },
      ],
    },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },
);
