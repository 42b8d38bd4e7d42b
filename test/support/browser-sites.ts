import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import path from 'node:path';
import { inject, vi } from 'vitest';
import { demoProducts } from '../../catalog/demo/generate.ts';
import { ensureShell } from '../../src/cli/package/shell.ts';
import { buildSite } from '../../src/cli/site/build-site.ts';

let shellBuilt: Promise<unknown> | undefined;

const runFolder = (): string => inject('siteFolder' as never);

/** A new folder that is removed when the run ends. */
export function scratchFolder(): string {
  return mkdtempSync(path.join(runFolder(), 'scratch-'));
}

/**
 * The folder of a site that is built once in a run, under that name. `products` stands in for `catalog`, and `files`
 * (by path) are put beside them, for photos or for `catalog` to name. The other settings are those of `winnow serve`. Do not change the
 * folder: take a `copyOfSite`.
 */
export async function builtSite(
  name: string,
  { products, files = {}, ...settings }: any = {},
): Promise<string> {
  const out = path.join(runFolder(), name, 'site');
  if (existsSync(out)) return out;
  // Another worker may be building it too, so it takes its name only once it is whole.
  const draft = scratchFolder();
  const rows = products && { 'catalog.jsonl': products.map((product) => JSON.stringify(product)).join('\n') };
  for (const [file, contents] of Object.entries<any>({ ...rows, ...files })) {
    const target = path.join(draft, file);
    mkdirSync(path.dirname(target), { recursive: true });
    writeFileSync(target, contents);
  }
  // A page that does not build is not built again for every test.
  await (shellBuilt ??= ensureShell());
  // The import's summary would bury the test report.
  const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  try {
    const catalog = (products ? ['catalog.jsonl'] : settings.catalog)?.map((file) =>
      path.resolve(draft, file),
    );
    await buildSite({
      allowImport: true,
      allowLab: true,
      ...settings,
      ...(catalog && { catalog }),
      out: path.join(draft, 'site'),
    });
  } finally {
    stderr.mockRestore();
  }
  await rename(draft, path.dirname(out)).catch((error) => existsSync(out) || Promise.reject(error));
  return out;
}

/** The JSON Lines file that a site was built from, if it was given `products`. */
export function catalogOf(site: string): string {
  return path.join(site, '..', 'catalog.jsonl');
}

export function smallProducts() {
  return demoProducts(1, 400);
}

/** 400 products of every kind: quick to build and to open. */
export function smallSite(): Promise<string> {
  return builtSite('small', { products: smallProducts() });
}

/** The whole demo shop, as `winnow build` makes it with no options. */
export function demoSite(): Promise<string> {
  return builtSite('demo');
}

export function copyOfSite(site: string): string {
  const copy = scratchFolder();
  cpSync(site, copy, { recursive: true });
  return copy;
}

export function shopJson(site: string) {
  return JSON.parse(readFileSync(path.join(site, 'shop.json'), 'utf8'));
}
