import fs from 'node:fs';
import { expect, test } from 'vitest';
import { inPackage } from '../../src/cli/package/root.ts';
import { start, workspace } from '../cli/helpers.ts';

const PROGRAM = `
import { buildCatalog } from './catalog/index.ts';
import { openShop } from './src/index.ts';
const shop = await openShop(await buildCatalog([
  { id: 'steel', title: 'Steel Kettle', category: 'Kettles', price: 30 },
  { id: 'copper', title: 'Copper Kettle', category: 'Kettles', price: 90 },
  { id: 'toaster', title: 'Steel Toaster', category: 'Toasters', price: 25 },
]));
const { state } = await shop.search('a kettle under $40');
console.log(JSON.stringify(state.ranking.slice(0, state.matches)));`;

test('with both plug-ins and their lines deleted, the core builds a catalog and searches it', async () => {
  const at = workspace({ 'package.json': '{"type": "module"}', 'program.ts': PROGRAM });
  const filter = (file) => !/src.(apparel|contest|ui)$/.test(file);
  for (const folder of ['src', 'catalog'])
    fs.cpSync(inPackage(folder), at(folder), { recursive: true, filter });
  fs.symlinkSync(inPackage('node_modules'), at('node_modules'));
  for (const file of [at('src/plugins.ts'), at('src/build-plugins.ts')]) {
    const without = fs.readFileSync(file, 'utf8').replace(/^import .*\/(apparel|contest)\/.*$/gm, '');
    fs.writeFileSync(file, without.replace(/= \[.*\];/g, '= [];').replace(/= \{ apparel.*\};/, '= {};'));
  }
  const { stdout, stderr } = await start(process.execPath, ['--import', 'tsx', 'program.ts'], { cwd: at() })
    .done;
  expect(stdout.trim(), stderr).toBe('["steel"]');
});
