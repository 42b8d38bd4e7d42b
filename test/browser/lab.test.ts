import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import {
  accessibilityViolations,
  describeInBrowser,
  expect,
  ONLINE_ONLY,
  openShop,
  reload,
  say,
  shopJson,
  smallProducts,
  smallSite,
} from '../support/browser.ts';
import { expectAccessibleInBothThemes } from './shopping/boutique.ts';

const PHONE = { width: 360, height: 740 };
const LAPTOP = { width: 1280, height: 800 };
const SCREENS = [
  { colorScheme: 'light', viewport: LAPTOP },
  { colorScheme: 'dark', viewport: PHONE },
];

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const section = (page, title) =>
  page.locator('section.panel', { has: page.getByRole('heading', { name: title, exact: true }) });
const scrollsSideways = (page) =>
  page.evaluate(() => {
    const box = document.querySelector('dialog[open] > [role=group]') ?? document.documentElement;
    return box.scrollWidth > box.clientWidth;
  });

async function openLab(options = {}) {
  const shop = await openShop({ ...ONLINE_ONLY, ...options });
  await shop.page.goto(`${shop.url}#/lab`);
  await expect(button(shop.page, 'Run')).toBeEnabled();
  return shop;
}

async function run(page, count: number) {
  await page.getByRole('spinbutton', { name: 'Sessions' }).fill(String(count));
  await button(page, 'Run').click();
}

async function drop(page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.getByRole('heading', { name: 'The lab' }).dispatchEvent('drop', { dataTransfer });
}

describeInBrowser('the lab', () => {
  test.each(SCREENS)(
    'compares presets and replays a session, $colorScheme at $viewport.width px',
    async (screen) => {
      const { page, problems } = await openLab(screen);
      expect(await accessibilityViolations(page)).toEqual([]);
      await page.getByRole('checkbox', { name: 'starter' }).check();
      await run(page, 20);

      await expect(section(page, 'Side by side').getByRole('radio')).toHaveCount(2);
      await expect(page.getByText('400 products')).toBeVisible();
      await expect(page.getByRole('img', { name: /^winnow finds .* by turn 10/ })).toBeVisible();
      await expect(section(page, 'By scenario')).toContainText('Buying 8 sessions');
      await page.getByText('The figures').click();
      expect(await accessibilityViolations(page)).toEqual([]);
      expect(await scrollsSideways(page)).toBe(false);

      await button(page, /^Replay/)
        .first()
        .click();
      await expect(page.getByRole('dialog')).toContainText("I'm looking for");
      await button(page, 'Next turn').click();
      await expect(page.getByRole('combobox', { name: 'Turn' })).toHaveValue('2');
      expect(await accessibilityViolations(page)).toEqual([]);
      expect(await scrollsSideways(page)).toBe(false);
      expect(problems).toEqual([]);
    },
  );

  test('downloads the report that devtools gives for the same choices, with what it was run on', async () => {
    const { page } = await openLab();
    await page.getByText('Stages', { exact: true }).click();
    const stage = page.locator('details').getByRole('checkbox', { checked: true }).first();
    const name = await stage.evaluate((box) => box.nextElementSibling!.textContent);
    await stage.click();
    await run(page, 10);
    await expect(page.getByRole('heading', { name: `winnow −${name}` })).toBeVisible();
    const download = page.waitForEvent('download');
    await button(page, 'Download the report').click();
    const { run: about, ...report } = JSON.parse(readFileSync(await (await download).path(), 'utf8'));
    expect(about).toMatchObject({
      catalog: { name: 'Winnow', productCount: 400, sha256: shopJson(await smallSite()).catalog.sha256 },
      options: { count: 10, seed: 1, preset: ['winnow'], disable: [name] },
    });
    expect(report).toEqual(
      await page.evaluate((name) => (window as any).winnow.evaluate({ count: 10, disable: [name] }), name),
    );
  });

  test('runs a dropped sessions file, keeps the results, and names the fault of a bad one', async () => {
    const { page } = await openLab();
    const sessionFor = (parent_asin: string) =>
      JSON.stringify({ sample_id: '<b>mine</b>', scenario_type: 'buying', ground_truth: { parent_asin } });
    await drop(page, 'other.jsonl', sessionFor('elsewhere'));
    await button(page, 'Start a run').click();
    await expect(page.getByRole('alert')).toContainText('not in this catalog');
    await expectAccessibleInBothThemes(page);

    await drop(page, 'mine.jsonl', sessionFor(smallProducts()[0].parent_asin));
    await button(page, 'Run').click();
    await expect(page.getByText('1 session from mine.jsonl')).toBeVisible();
    await expect(button(page, /^Replay/)).toContainText('<b>mine</b>');

    await reload(page);
    await expect(page.getByText('1 session from mine.jsonl')).toBeVisible();
    await expect(page.getByText('results below are old')).toBeHidden();
    await drop(page, 'other.jsonl', sessionFor('elsewhere'));
    await button(page, 'Run').click();
    await expect(page.getByRole('alert')).toContainText('not in this catalog');
    await expect(page.getByText('results below are old')).toBeVisible();
    await button(page, /^Replay/).click();
    await expect(page.getByRole('dialog')).toContainText("I'm looking for");
  });

  test('goes on running while the visitor shops, until it is cancelled', async () => {
    const { page, url, problems } = await openLab();
    await run(page, 100_000);
    await expect(page.getByText(/[1-9][\d,]* of 100,000 sessions/)).toBeVisible();
    await page.getByRole('link', { name: 'Back to the shop' }).click();
    await say(page, 'boots');
    await expect(page.getByRole('article').first()).toBeVisible();

    await page.goto(`${url}#/lab`);
    await expect(button(page, 'Cancel')).toBeVisible();
    await expectAccessibleInBothThemes(page);
    await button(page, 'Cancel').click();
    await expect(page.getByText('The run was cancelled.')).toBeVisible();
    await run(page, 3);
    await expect(page.getByText('3 sessions drawn with seed 1')).toBeVisible();
    expect(problems).toEqual([]);
  });
});

describeInBrowser('“Why these?”', () => {
  test.each(SCREENS)('explains any turn, $colorScheme at $viewport.width px', async (screen) => {
    const { page, problems } = await openShop({ ...ONLINE_ONLY, ...screen });
    await say(page, 'shoes', 'black', 'brown instead of black');
    if (screen.viewport === PHONE) await button(page, 'Whole conversation').click();
    await button(page, /^Why these/).click();

    await expect(section(page, 'What changed')).toContainText('black (replaced)');
    await expect(section(page, 'Candidates').locator('dt')).toHaveText([
      'Catalog',
      'Turn 1',
      'Turn 2',
      'Turn 3',
    ]);
    await expect(section(page, 'Evidence').getByRole('listitem').first()).toContainText('brown');
    await expect(section(page, 'Routes').getByRole('rowheader').first()).toBeVisible();
    await page.getByText(/events added to the log/).click();
    expect(await accessibilityViolations(page)).toEqual([]);
    expect(await scrollsSideways(page)).toBe(false);

    await page.getByRole('combobox', { name: 'Turn' }).selectOption('1');
    await expect(section(page, 'What changed')).toContainText('setCategory shoes');
    await expect(section(page, 'Questions')).toContainText('(asked)');
    expect(problems).toEqual([]);
  });
});
