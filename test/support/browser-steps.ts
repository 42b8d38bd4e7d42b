import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { builtSite, copyOfSite, expect, shopJson, smallProducts } from './browser.ts';

export const cards = (page: Page) => page.getByRole('article');
export const transcript = (page: Page) => page.getByRole('log', { includeHidden: true });
export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const readyMark = (page: Page) => page.getByText('Ready offline');

/** The grid fills in after the answer and over several frames, so only its head can be compared. */
export async function firstTitles(page: Page): Promise<string[]> {
  await cards(page).first().waitFor();
  return (await cards(page).getByRole('heading').allInnerTexts()).slice(0, 4);
}

/** The shopper's side of the transcript is just these, in this order. */
export function expectSaid(page: Page, messages: string[]) {
  return expect(transcript(page).locator('.said')).toHaveText(messages.map((message) => `You: ${message}`));
}

export async function openFromMenu(page: Page, entry: string) {
  await button(page, 'Menu').click();
  await page.getByRole('dialog').getByRole('button', { name: entry }).click();
  return page.getByRole('dialog', { name: entry });
}

export async function closeDialog(page: Page) {
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

/** Returns the product's title. */
export async function saveCard(page: Page, index = 0): Promise<string> {
  const card = cards(page).nth(index);
  await card.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(card.getByRole('button', { name: 'Save', exact: true, pressed: true })).toBeVisible();
  return (await card.getByRole('heading').innerText()).trim();
}

export function expectSavedCount(page: Page, count: number) {
  return expect(page.getByRole('link', { name: /^Saved/ })).toHaveText(count ? `Saved ${count}` : 'Saved');
}

/** The number of records in one of the shop's object stores, read behind the app's back. */
export function storedCount(page: Page, database: string, store: string): Promise<number> {
  return page.evaluate(
    async ([database, store]) => {
      const name = `winnow:${location.pathname}:${database}`;
      if (!(await indexedDB.databases()).some((known) => known.name === name)) return 0;
      const result = (request) =>
        new Promise<any>((resolve) => (request.onsuccess = () => resolve(request.result)));
      const opened = await result(indexedDB.open(name));
      const count = await result(opened.transaction(store).objectStore(store).count());
      opened.close();
      return count;
    },
    [database, store],
  );
}

/** The checks that a tab makes when it comes back into view. */
export function returnToTab(page: Page) {
  return page.evaluate(() => void document.dispatchEvent(new Event('visibilitychange')));
}

export function ranking(page: Page, message: string): Promise<string[]> {
  return page.evaluate(async (text) => {
    const { winnow } = window as any;
    await winnow.reset('ranking', {});
    await winnow.respond('ranking', text, 1, 10);
    return (await winnow.state('ranking')).ranking;
  }, message);
}

export const NEW_PRODUCT = { id: 'NEW-1', title: 'Quillfeather Black Leather Boots' };

/** The small site's next edition: it has lost its dresses and gained one product. */
export function nextEdition(settings = {}) {
  const products = smallProducts().filter(
    ({ title, categories }) => !/dress/i.test(`${title} ${categories}`),
  );
  const added = {
    parent_asin: NEW_PRODUCT.id,
    title: NEW_PRODUCT.title,
    categories: ['Shoes', 'Boots'],
    price: 59,
  };
  const name = ['next', ...Object.values(settings)].join('-');
  return builtSite(name, { products: [...products, added], ...settings });
}

export function expectEdition(page: Page, edition: 'first' | 'next') {
  const hasNewProduct = () =>
    ranking(page, 'quillfeather boots').then((ids) => ids.includes(NEW_PRODUCT.id), String);
  return expect.poll(hasNewProduct).toBe(edition === 'next');
}

export function withShopJson(site: string, change: (json: any, folder: string) => void): string {
  const copy = copyOfSite(site);
  const json = shopJson(copy);
  change(json, copy);
  writeFileSync(path.join(copy, 'shop.json'), JSON.stringify(json));
  return copy;
}

/** The site with another version number in its catalog file's header. */
export function withFormatVersion(site: string, version: number): string {
  const USER_VERSION_OFFSET = 60;
  return withShopJson(site, ({ catalog: { parts } }, folder) => {
    const bytes = gunzipSync(readSiteFile(folder, parts[0].file));
    bytes.writeUInt32BE(version, USER_VERSION_OFFSET);
    writeFileSync(path.join(folder, parts[0].file), gzipSync(bytes));
    parts[0].digest = createHash('sha256').update(bytes).digest('hex');
  });
}

export function readSiteFile(site: string, file: string): Buffer {
  return readFileSync(path.join(site, file));
}

export async function exported(page) {
  await openFromMenu(page, 'Your data');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  await closeDialog(page);
  return readFileSync(await download.path());
}

export async function importBackup(page, buffer) {
  const dialog = await openFromMenu(page, 'Your data');
  await dialog
    .locator('input[type=file]')
    .setInputFiles({ name: 'b.json', mimeType: 'application/json', buffer });
  return dialog;
}

export async function eraseEverything(page: Page) {
  await openFromMenu(page, 'Your data');
  await button(page, 'Erase everything').click();
  await button(page, 'Erase').click();
  await expect(page.getByText('Everything has been erased')).toBeVisible();
}

export const openingScreen = (page: Page) => page.getByRole('region', { name: 'Or browse' });

/** Imports a table in the page, and shops in it. */
export async function importCatalog(page: Page, name: string, text: string) {
  await page.evaluate(() => void (location.hash = '#/import'));
  await page
    .getByLabel('Choose files')
    .setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });
  await button(page, 'Import and shop').click();
  await expect(page.getByRole('heading', { name: 'Import a catalog' })).toBeHidden();
}
