import { test } from 'vitest';
import {
  button,
  closeDialog,
  expectSaid,
  expectSavedCount,
  exported,
  firstTitles,
  importBackup,
  openFromMenu,
  saveCard,
  storedCount,
  transcript,
} from '../support/browser-steps.ts';
import {
  describeInBrowser,
  expect,
  messageBox,
  newContext,
  ONLINE_ONLY,
  openShop,
  reload,
  say,
  scratchFolder,
  visit,
} from '../support/browser.ts';

describeInBrowser('What the shop remembers', () => {
  test('a reload brings back the conversation, its results, the saved products and an unsent message', async () => {
    const { page, problems } = await openShop(ONLINE_ONLY);
    await say(page, 'boots', 'black ones');
    await saveCard(page);
    await messageBox(page).fill('and nothing over');
    const [shown, said] = [await firstTitles(page), await transcript(page).innerText()];
    await reload(page);
    await expect.poll(() => firstTitles(page)).toEqual(shown);
    expect(await transcript(page).innerText()).toBe(said);
    await expectSavedCount(page, 1);
    await expect(messageBox(page)).toHaveValue('and nothing over');
    expect(problems).toEqual([]);
  });

  test('they outlive a crashed tab and a closed browser', async () => {
    const profile = scratchFolder();
    const { page, context, url } = await openShop({ profile });
    await say(page, 'a silver necklace');
    await saveCard(page);
    await expect.poll(() => storedCount(page, 'memory', 'saved')).toBe(1);
    const crashed = page.waitForEvent('crash');
    void (await context.newCDPSession(page)).send('Page.crash').catch(() => {});
    await crashed;
    await context.close();

    const next = await visit(await (await newContext({ profile })).newPage(), url);
    await expectSaid(next, ['a silver necklace']);
    await expectSavedCount(next, 1);
  });

  test('earlier conversations are listed, reopened and deleted', async () => {
    const { page, problems } = await openShop(ONLINE_ONLY);
    await say(page, 'a red dress');
    await openFromMenu(page, 'Conversations');
    await page.getByRole('dialog').getByRole('button', { name: /^New/ }).click();
    await expectSaid(page, []);
    await say(page, 'a leather belt');

    const list = await openFromMenu(page, 'Conversations');
    await expect(list.getByRole('listitem')).toHaveText([/a leather belt/i, /a red dress/i]);
    await list.getByRole('button', { name: /^a red dress/i }).click();
    await expectSaid(page, ['a red dress']);
    await reload(page);
    await expectSaid(page, ['a red dress']);

    await openFromMenu(page, 'Conversations');
    await list
      .getByRole('listitem')
      .filter({ hasText: 'belt' })
      .getByRole('button', { name: /^Delete/ })
      .click();
    await button(page, 'Delete').click();
    await expect(list.getByRole('listitem')).toHaveText([/a red dress/i]);
    await expect.poll(() => storedCount(page, 'memory', 'turns')).toBe(1);
    expect(problems).toEqual([]);
  });

  test('two tabs that both go on with a conversation each keep their own, and share what they save', async () => {
    const { page: one, context, url, problems } = await openShop(ONLINE_ONLY);
    await say(one, 'a dress');
    const two = await visit(await context.newPage(), url);
    await expectSaid(two, ['a dress']);
    await say(two, 'in blue');
    await reload(one);
    await expectSaid(one, ['a dress']);
    await say(one, 'actually a belt');
    await say(two, 'under $200');
    await Promise.all([saveCard(one), saveCard(two)]);
    await Promise.all([expectSavedCount(one, 2), expectSavedCount(two, 2)]);

    await Promise.all([reload(one), reload(two)]);
    await expectSaid(one, ['a dress', 'actually a belt']);
    await expectSaid(two, ['a dress', 'in blue', 'under $200']);
    await expect((await openFromMenu(one, 'Conversations')).getByRole('listitem')).toHaveCount(2);
    expect(problems).toEqual([]);
  });

  test('the profile learns nothing until it is turned on, and forgets when it is turned off', async () => {
    const { page } = await openShop(ONLINE_ONLY);
    const profileOf = async () => JSON.parse(String(await exported(page))).profile;
    const toggle = async () => (await openFromMenu(page, 'Your profile')).getByRole('switch').click();
    await say(page, 'a green dress');
    expect(await profileOf()).toEqual({ enabled: false, likes: [], dislikes: [] });

    await toggle();
    await closeDialog(page);
    await say(page, 'make it navy, no wool');
    await reload(page);
    expect(await profileOf()).toEqual({
      enabled: true,
      likes: [{ attribute: 'color', value: 'navy' }],
      dislikes: [{ attribute: 'material', value: 'wool' }],
    });

    await toggle();
    await button(page, 'Turn off and forget').click();
    await closeDialog(page);
    expect(await profileOf()).toEqual({ enabled: false, likes: [], dislikes: [] });
  });

  test('everything is exported, erased in every tab, and imported again', async () => {
    const { page, context, url, problems } = await openShop(ONLINE_ONLY);
    await say(page, 'a wool scarf');
    await saveCard(page);
    const other = await visit(await context.newPage(), url);
    await expectSaid(other, ['a wool scarf']);
    const backup = await exported(page);

    await openFromMenu(page, 'Your data');
    await button(page, 'Erase everything').click();
    await button(page, 'Erase').click();
    await expect(page.getByText('Everything has been erased')).toBeVisible();
    await expectSaid(other, []);
    await expectSavedCount(other, 0);
    await reload(page);
    expect(JSON.parse(String(await exported(page)))).toMatchObject({ conversations: [], saved: [] });

    await expect(await importBackup(page, backup)).toContainText(
      'Imported 1 conversation and 1 saved product',
    );
    await expectSavedCount(other, 1);
    await (
      await openFromMenu(other, 'Conversations')
    )
      .getByRole('button', { name: /^a wool scarf/i })
      .click();
    await expectSaid(other, ['a wool scarf']);
    expect(problems).toEqual([]);
  });

  test('a damaged backup is refused with the reason, and changes nothing', async () => {
    const { page, problems } = await openShop(ONLINE_ONLY);
    await say(page, 'a wool scarf');
    await saveCard(page);
    const backup = await exported(page);
    const { exportedAt: _when, ...before } = JSON.parse(String(backup));
    const sound = { ...before.conversations[0], id: 'another' };
    const broken = { ...sound, id: 'broken', turns: [{ ...sound.turns[0], events: [{ op: 'explode' }] }] };
    const faults: [RegExp, string | Buffer][] = [
      [/damaged or cut short/, backup.subarray(0, backup.length >> 1)],
      [/damaged \(at conversations\.1/, JSON.stringify({ ...before, conversations: [sound, broken] })],
      [/newer version/, JSON.stringify({ ...before, version: 2 })],
      [/not a backup/, '<html>'],
    ];
    for (const [message, contents] of faults) {
      await expect(await importBackup(page, Buffer.from(contents))).toContainText(message);
      await closeDialog(page);
    }
    await reload(page);
    expect(JSON.parse(String(await exported(page)))).toMatchObject(before);
    expect(problems).toEqual([]);
  });
});
