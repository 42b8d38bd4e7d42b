import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { startHost } from './browser-host.ts';
import { scratchFolder } from './browser-sites.ts';

const HOSTILE_STYLES = `
  html { font-size: 62.5%; }
  *, *::before { color: hotpink !important; font: italic 30px/3 serif !important; letter-spacing: 5px !important; }
  button, dialog, iframe, div { display: none !important; }
  winnow-assistant { opacity: 0.1 !important; transform: scale(0.2) !important; pointer-events: none !important; }
  winnow-assistant::before { content: 'junk' !important; }
  input { max-width: 90%; }
  body { min-height: 300vh; }`;

const OWN_SCRIPT = `
  window.heard = [];
  for (const name of ['search', 'no-match', 'open-product', 'buy'])
    document.addEventListener('winnow:' + name, ({ detail }) => heard.push({ name, ...detail }));
  document.querySelector('form').onsubmit = (event) => {
    event.preventDefault();
    document.querySelector('winnow-assistant').open(event.target.q.value);
  };`;

const pageWith = (widget: string, site: string) => `<!doctype html><html lang="en"><meta charset="utf-8">
  <meta name="viewport" content="width=device-width"><title>The owner</title><link rel="icon" href="data:,">
  <meta http-equiv="Content-Security-Policy" content="default-src 'self' data:; script-src 'self' ${site}; frame-src ${site}">
  <link rel="stylesheet" href="own.css">
  <h1>The owner’s page</h1><a href="other.html">Another page</a><form><input name="q" aria-label="Search"></form>
  <script type="module" src="${widget}"></script>
  <winnow-assistant></winnow-assistant>
  <script src="own.js"></script>`;

/**
 * An owner's two pages, with hostile styles and a strict policy, and a built site on the same origin or on another.
 * `hostname` is another name for loopback, which makes the pages another site altogether.
 */
export async function ownerSite(site: string, { sameOrigin = false, hostname = '127.0.0.1' } = {}) {
  const ownHost = await startHost();
  const host = sameOrigin ? ownHost : await startHost();
  const shopUrl = host.publish('/assistant/', site);
  if (!sameOrigin) {
    host.misbehave(/widget\.js$/, (response, script) =>
      response.setHeader('Access-Control-Allow-Origin', '*').end(script),
    );
  }
  const folder = scratchFolder();
  const page = pageWith(`${shopUrl}widget.js`, host.origin);
  const files = { 'index.html': page, 'other.html': page, 'own.css': HOSTILE_STYLES, 'own.js': OWN_SCRIPT };
  for (const [file, contents] of Object.entries(files)) writeFileSync(path.join(folder, file), contents);
  return { host, shopUrl, url: ownHost.publish('/', folder).replace('127.0.0.1', hostname) };
}
