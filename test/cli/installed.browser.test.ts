import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { listFiles, sha256 } from '../../src/cli/files.ts';
import { inPackage, NOTICES_FILE } from '../../src/cli/package/root.ts';
import { serveFolder } from '../../src/cli/serve/static-server.ts';
import { describeInBrowser, newContext, watchForProblems } from '../support/browser.ts';
import { CATALOG, catalogOfSite, readJson, start } from './helpers.ts';

/** `WINNOW_INSTALL=git` installs the last commit from its git URL, which takes minutes more than the tarball. */
const FROM_GIT = process.env.WINNOW_INSTALL === 'git';
const VITE = inPackage('node_modules/vite/bin/vite.js');
const [, EXAMPLE] = /```js\n(.*?)```/s.exec(fs.readFileSync(inPackage('docs/library.md'), 'utf8'))!;
const OUTCOME = 'JSON.stringify([found.products[0], found.state.price.max, turn.state.matches])';
const EXPECTED = [expect.objectContaining({ id: 'k1', title: 'Steel Kettle', price: 30 }), 40, 1];

const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'winnow-installed-')));
const at = (...parts) => path.join(folder, ...parts);
// npm passes its settings down to the scripts that it runs, and this checkout's are not a user's.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_config_(include|local_prefix)|NODE_ENV)$/.test(name),
  ),
);
const run = async (program, args, cwd = folder) =>
  (await promisify(execFile)(program, args, { cwd, env })).stdout;
const node = (...args) => run(process.execPath, args);

beforeAll(async () => {
  fs.writeFileSync(at('package.json'), '{"type": "module"}');
  if (!FROM_GIT) await run('npm', ['pack', '--pack-destination', folder], inPackage());
  const source = FROM_GIT
    ? `git+${pathToFileURL(inPackage())}#HEAD`
    : at(fs.readdirSync(folder).find((name) => name.endsWith('.tgz')));
  await run('npm', ['install', '--prefer-offline', '--engine-strict', '--no-audit', '--no-fund', source]);
}, 900_000);
afterAll(() => fs.rmSync(folder, { recursive: true, force: true }));

describe('installed in an empty folder', () => {
  test('it holds no sources and brings no build tools', () => {
    const shipped = listFiles(at('node_modules/winnow'));
    expect(shipped).toEqual(expect.arrayContaining(['LICENSE', NOTICES_FILE]));
    expect(shipped.filter((file) => /^(src|test)\/|(?<!\.d)\.ts$/.test(file))).toEqual([]);
    expect(fs.existsSync(at('node_modules/vite'))).toBe(false);
  });

  test('the command builds, scores and serves a shop', async () => {
    const command = at('node_modules/.bin/winnow');
    fs.writeFileSync(at('a.jsonl'), CATALOG);
    await run(command, ['build', '--catalog', 'a.jsonl', '--out', 'site', '--name', 'Fenwick Lane']);
    expect((await catalogOfSite(at('site'))).size).toBe(3);
    expect(readJson(at('site/manifest.webmanifest')).name).toBe('Fenwick Lane');
    const digestOf = (file) => sha256(fs.readFileSync(file));
    const wasm = listFiles(at('site')).filter((file) => file.endsWith('.wasm'));
    expect(wasm.map((file) => digestOf(at('site', file)))).toEqual([
      digestOf(inPackage('node_modules/sql.js/dist/sql-wasm.wasm')),
    ]);

    expect(JSON.parse(await run(command, ['eval', '--catalog', 'a.jsonl', '--json'])).sample_count).toBe(200);
    const server = start(command, ['serve', '--port', '0'], { cwd: folder });
    const [url] = /http:\S+/.exec(await server.nextLine())!;
    expect(await (await fetch(`${url}shop.json`)).json()).toMatchObject({ demo: true });
  }, 600_000);

  test("only the evaluator's worker holds the contest's systems and their word vectors", () => {
    const assets = at('node_modules/winnow/dist');
    const { vectors } = readJson(inPackage('src/contest/systems/narrow/word-vectors.json'));
    const holders = listFiles(assets).filter((file) => {
      const text = fs.readFileSync(path.join(assets, file), 'utf8');
      return (
        !file.startsWith('cli/') &&
        (text.includes(vectors.slice(0, 80)) || text.includes('Merges the routes by weighted'))
      );
    });
    expect(holders).toEqual([expect.stringMatching(/^shell\/assets\/evaluator-/)]);
  });

  test("the docs' example runs in Node", async () => {
    fs.writeFileSync(at('example.js'), `${EXAMPLE}\nconsole.log(${OUTCOME});`);
    expect(JSON.parse(await node('example.js'))).toEqual(EXPECTED);
  });

  test('its types hold the example to be right, and a misuse to be wrong', async () => {
    const misuse =
      '// @ts-expect-error\nawait shop.search(40);\n// @ts-expect-error\nturn.state.matches.length;\n// @ts-expect-error\nshop.catalog;';
    fs.writeFileSync(at('example.ts'), `${EXAMPLE}\n${misuse}`);
    const options = [
      '--noEmit',
      '--strict',
      '--skipDefaultLibCheck',
      '--module',
      'nodenext',
      '--target',
      'es2023',
      'example.ts',
    ];
    expect(
      await node(inPackage('node_modules/typescript/bin/tsc'), ...options).catch(({ stdout }) => stdout),
    ).toBe('');
  });

  test('importing it loads no importer, no image library and no Node module', async () => {
    const hook = `export function resolve(name, context, next) {
      if (context.parentURL?.includes('node_modules')) process._rawDebug(name);
      return next(name, context);
    }`;
    const program = `import { register } from 'node:module';
      register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hook)}`)});
      await import('winnow');`;
    const { stderr, code } = await start(process.execPath, ['--input-type=module', '-e', program], {
      cwd: folder,
    }).done;
    const names = stderr.trim().split('\n');
    expect(code, stderr).toBe(0);
    expect(new Set(names.filter((name) => !name.startsWith('.')))).toEqual(
      new Set(['convert', 'stemmer', 'valibot']),
    );
    const library = at('node_modules/winnow/dist/library');
    const loaded = ['index.js', ...names].filter((name) => fs.existsSync(path.join(library, name)));
    const source = loaded.map((name) => fs.readFileSync(path.join(library, name), 'utf8')).join();
    expect(source).toContain('function openShop');
    expect(source).not.toMatch(/function (importProducts|buildCatalog)/);
  });
});

describeInBrowser('in a Vite app with no configuration, the example', () => {
  beforeAll(() => {
    fs.writeFileSync(
      at('index.html'),
      '<link rel="icon" href="data:,"><script type="module" src="/main.js"></script>',
    );
    fs.writeFileSync(
      at('worker.js'),
      `import { openShop } from 'winnow';
      onmessage = async ({ data }) => postMessage((await (await openShop(data)).search('a kettle')).state.matches);`,
    );
    fs.writeFileSync(
      at('main.js'),
      `${EXAMPLE}
      const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }) => (document.body.innerHTML = \`<p>\${${OUTCOME}}</p><b>\${data}</b>\`);
      worker.postMessage(bytes);`,
    );
  });

  async function expectOutcome(url) {
    const context = await newContext();
    const problems = watchForProblems(context, new URL(url).origin);
    const page = await context.newPage();
    await page.goto(url);
    const text = await page
      .locator('p')
      .textContent()
      .catch(() => null);
    expect(problems).toEqual([]);
    expect(JSON.parse(text)).toEqual(EXPECTED);
    expect(await page.locator('b').textContent()).toBe('1');
  }

  test('runs once built', async () => {
    await node(VITE, 'build', '--outDir', 'app');
    const { url, close } = await serveFolder(at('app'));
    onTestFinished(close);
    await expectOutcome(url);
  });

  test('runs in the development server', async () => {
    fs.rmSync(at('site'), { recursive: true, force: true });
    const server = start(process.execPath, [VITE, '--host', '127.0.0.1'], {
      cwd: folder,
      env: { ...env, NO_COLOR: '1' },
    });
    let url;
    while (!url) url = /http:\S+/.exec(await server.nextLine())?.[0];
    await expectOutcome(url);
  });
});
