import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { inPackage } from '../../src/cli/package/root.ts';

const eslint = new ESLint({ cwd: inPackage() });

async function brokenRules(file, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: inPackage(file) });
  return messages.map(({ ruleId }) => ruleId);
}

test.each([
  ['src/analysis/a.ts', "import '../store/catalog.ts';"],
  ['src/dialogue/a.ts', "import '../store/catalog.ts';"],
  ['src/search/deep/a.ts', "export * from '../../assistant/a.ts';"],
  ['src/assistant/a.ts', "await import('../evaluation/play.ts');"],
  ['src/assistant/a.ts', "import '../../catalog/load.ts';"],
  ['src/language/a.ts', "import '../contest/card.ts';"],
  ['src/search/a.ts', "import '../apparel/index.ts';"],
  ['src/assistant/a.ts', "import '../compose.ts';"],
  ['catalog/build/a.ts', "import '../../src/contest/card.ts';"],
  ['catalog/build/a.ts', "import '../../src/apparel/index.ts';"],
  ['src/store/a.ts', "import 'node:fs';"],
  ['src/search/a.ts', "import 'comlink';"],
  ['catalog/formats/a.ts', "import 'zlib';"],
  ['catalog/formats/a.ts', "import '../../src/language/read.ts';"],
  ['src/ui/A.svelte', "<script>import '../cli/files.ts';</script>"],
  ['src/cli/a.ts', "import '../ui/main.ts';"],
])('%s may not say %s', async (file, code) => {
  expect(await brokenRules(file, code)).toEqual(['winnow/import-direction']);
});

test('a layer may import those below it', async () => {
  expect(
    await brokenRules('src/assistant/a.ts', "import '../common/errors.ts'; import '../search/a.ts';"),
  ).toEqual([]);
});

test('the engine may not touch the page, and the page may not show text as HTML', async () => {
  expect(await brokenRules('src/assistant/a.ts', "document.title = '';")).toEqual(['no-restricted-globals']);
  expect(await brokenRules('src/ui/A.svelte', "{@html 'text'}")).toEqual(['svelte/no-at-html-tags']);
});
