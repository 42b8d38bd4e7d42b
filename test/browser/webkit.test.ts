import { spawn, spawnSync } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { ownerSite } from '../support/browser-owner.ts';
import { PATIENCE_MS, smallSite, startHost } from '../support/browser.ts';

const isInstalled = ['WebKitWebDriver', 'xvfb-run'].every((name) => spawnSync('which', [name]).status === 0);
const PATIENTLY = { timeout: PATIENCE_MS, interval: 100 };
const ENTER = '\uE007';

/** WebKitGTK under its own driver, which no library here speaks to. Returns a function that sends it a command. */
async function startWebKit() {
  const placeholder = await startHost();
  const { origin } = placeholder;
  await placeholder.stop();
  const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${new URL(origin).port}`], {
    detached: true,
    stdio: 'ignore',
  });
  onTestFinished(() => void process.kill(-driver.pid!));
  async function send(path: string, body: object) {
    const response = await fetch(origin + path, { method: 'POST', body: JSON.stringify(body) });
    const { value } = (await response.json()) as any;
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await expect.poll(() => fetch(`${origin}/status`).then(({ ok }) => ok), PATIENTLY).toBe(true);
  const timeouts = { implicit: PATIENCE_MS, script: PATIENCE_MS };
  const { sessionId } = await send('/session', { capabilities: { alwaysMatch: { timeouts } } });
  return (command: string, body: object) => send(`/session/${sessionId}/${command}`, body);
}

// Its driver allows only private sessions, which store no Blob and so no catalog: offline use is not tried.
test.skipIf(!isInstalled)('in WebKit the shop and the widget converse and remember', async () => {
  const { shopUrl, url } = await ownerSite(await smallSite(), { sameOrigin: true });
  const send = await startWebKit();
  const run = (script: string) => send('execute/sync', { script: `return ${script}`, args: [] });
  const expectReplies = (count: number) =>
    expect.poll(() => run(`document.querySelectorAll('[role=log] .reply').length`), PATIENTLY).toBe(count);
  async function enter(selector: string, text: string) {
    const [id] = Object.values(await send('element', { using: 'css selector', value: selector }));
    await send(`element/${id}/value`, { text: text + ENTER });
  }

  await send('url', { url: shopUrl });
  await enter('[aria-label=Message]', 'boots');
  await expectReplies(1);
  await run('navigator.serviceWorker.ready.then(() => {})');

  await send('url', { url });
  await enter('input', 'under 500');
  await expect
    .poll(() => run('heard'), PATIENTLY)
    .toMatchObject([{ name: 'search', search: 'boots, under $500' }]);

  await send('url', { url: shopUrl });
  await expectReplies(2);
  await enter('[aria-label=Message]', 'black ones');
  await expectReplies(3);
  await expect.poll(() => run(`document.querySelector('article')?.textContent`), PATIENTLY).toMatch(/boot/i);
});
