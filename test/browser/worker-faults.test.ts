import { test } from 'vitest';
import { button, cards, expectSaid, firstTitles, transcript } from '../support/browser-steps.ts';
import {
  answered,
  describeInBrowser,
  expect,
  messageBox,
  ONLINE_ONLY,
  openShop,
  prepareShop,
  reload,
  say,
  type,
  visit,
  whenReady,
} from '../support/browser.ts';

declare const winnow: any;

/** The worker takes the next turn, and is gone, without an error event, before it can answer. */
function dieInNextTurn() {
  const post = self.postMessage.bind(self) as any;
  self.postMessage = (reply: any, ...rest) => (reply.value?.message ? self.close() : post(reply, ...rest));
}

function hangInNextTurn() {
  const post = self.postMessage.bind(self) as any;
  self.postMessage = (reply: any, ...rest) => reply.value?.message || post(reply, ...rest);
}

describeInBrowser('A worker that fails or falls behind', () => {
  test('one that dies in mid-turn is replaced with the server gone, and the turn is answered once', async () => {
    const { page, host, problems } = await openShop();
    await whenReady(page, 'offlineReady');
    await host.stop();
    await say(page, 'boots');
    await page.workers()[0].evaluate(dieInNextTurn);
    await Promise.all([page.waitForEvent('worker'), say(page, 'black ones')]);
    await expectSaid(page, ['boots', 'black ones']);
    await expect(cards(page).first()).toContainText(/boot/i);
    expect(problems).toEqual([]);
  });

  test('a script’s session goes on in the new worker', async () => {
    const { page } = await openShop(ONLINE_ONLY);
    await page.evaluate(() => winnow.reset('s', {}).then(() => winnow.respond('s', 'boots', 1, 10)));
    await page.workers()[0].evaluate(dieInNextTurn);
    const state = await page.evaluate(() =>
      winnow.respond('s', 'under $90', 2, 10).then(() => winnow.state('s')),
    );
    expect(state).toMatchObject({ category: 'boots', price: { max: 90 } });
  });

  test('one that stops answering is replaced', async () => {
    const { page, url } = await prepareShop(ONLINE_ONLY);
    await page.clock.install();
    await visit(page, url);
    await say(page, 'boots');
    await page.workers()[0].evaluate(hangInNextTurn);
    await type(page, 'black ones');
    await Promise.all([page.waitForEvent('worker'), page.clock.fastForward(21_000)]);
    await expectSaid(page, ['boots', 'black ones']);
  });

  test('when its replacement dies too, the shop says so and keeps the message for another try', async () => {
    const { page, host, url } = await prepareShop(ONLINE_ONLY);
    const mend = host.misbehave(/assets\/agent-.*\.js$/, (response, script) =>
      response.end(`(${dieInNextTurn})();${script}`),
    );
    await visit(page, url);
    await say(page, 'boots');
    await expect(page.getByText(/stopped before it could finish/)).toBeVisible();
    mend();
    await button(page, 'Try again').click();
    await expectSaid(page, ['boots']);
  });

  test('messages sent faster than they are answered end as they would one by one', async () => {
    const messages = [
      'a dress',
      'in red',
      'no wool',
      'make it blue',
      'under $300',
      'actually boots',
      'black',
    ];
    const { page: patient } = await openShop(ONLINE_ONLY);
    await say(patient, ...messages);

    const { page, problems } = await openShop(ONLINE_ONLY);
    await page.workers()[0].evaluate(() => {
      const post = self.postMessage.bind(self) as any;
      const released = new Promise((resolve) => Object.assign(self, { release: resolve }));
      self.postMessage = (...reply) => void released.then(() => post(...reply));
    });
    for (const message of messages) await type(page, message);
    await expect(messageBox(page)).toHaveValue('');
    await page.workers()[0].evaluate(() => (self as any).release());
    await answered(page);
    await expectSaid(page, messages);
    expect(await transcript(page).innerText()).toBe(await transcript(patient).innerText());
    expect(await firstTitles(page)).toEqual(await firstTitles(patient));
    expect(problems).toEqual([]);
  });

  test('a message past the limit is refused, and the conversation goes on', async () => {
    const { page, problems } = await openShop(ONLINE_ONLY);
    await say(page, 'boots', 'red '.repeat(5_000));
    await expect(page.getByText(/the most that can be read is 4,000/)).toBeVisible();
    await say(page, 'black ones');
    await expectSaid(page, ['boots', 'black ones']);
    expect(problems).toEqual([]);
  });

  test('messages still unanswered at a reload are answered after it', async () => {
    const { page } = await openShop(ONLINE_ONLY);
    await say(page, 'boots');
    await page.workers()[0].evaluate(hangInNextTurn);
    await type(page, 'black ones');
    await type(page, 'no leather');
    await reload(page);
    await expectSaid(page, ['boots', 'black ones', 'no leather']);
  });
});
