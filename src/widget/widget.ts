import { fire, EMBED_PARAMETER, type FromFrame, type ToFrame } from './protocol.ts';
import { readableAccent } from './accent.ts';
import styles from './widget.css?inline';

/** Written above this script by `winnow build`, so that the button needs no request. */
declare const WINNOW_SHOP: { name: string; accent: string | null };

const TAG = 'winnow-assistant';
const script = import.meta.url;
const site = new URL('./', script);

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** A button, and a dialog that holds the shop's own page in a frame. The frame is what keeps the two sides apart. */
class WinnowAssistant extends HTMLElement {
  readonly #frame = element('iframe', { title: `${WINNOW_SHOP.name} assistant`, allow: 'clipboard-write' });
  /** The shop has its own way out. This one serves until it is there, and if it never comes. */
  readonly #cancel = element('button', { type: 'button', autofocus: '' }, 'Close');
  readonly #loading = element(
    'p',
    {},
    element('span', { role: 'status' }, 'Opening the assistant…'),
    this.#cancel,
  );
  readonly #dialog = element('dialog', { 'aria-label': `Ask ${WINNOW_SHOP.name}` }, this.#loading);
  /** What waits for the frame. Null once that is listening. */
  #unsent: ToFrame[] | null = [];

  constructor() {
    super();
    const ask = element('button', { type: 'button', part: 'button', 'aria-haspopup': 'dialog' }, 'Ask');
    ask.onclick = () => this.open();
    this.#cancel.onclick = () => this.close();
    this.#dialog.onclick = ({ target }) => target === this.#dialog && this.close();
    if (WINNOW_SHOP.accent) ask.style.setProperty('--accent', readableAccent(WINNOW_SHOP.accent, 'light'));
    // Unlike a style element, a constructed sheet is allowed by any Content-Security-Policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    const root = this.attachShadow({ mode: 'open' });
    root.adoptedStyleSheets = [sheet];
    root.append(ask, this.#dialog);
  }

  connectedCallback(): void {
    addEventListener('message', this.#receive);
  }

  disconnectedCallback(): void {
    removeEventListener('message', this.#receive);
    this.close();
    this.#frame.remove();
    this.#dialog.append(this.#loading);
    this.#unsent = [];
  }

  /** A message goes on from the conversation so far, as if the shopper had typed it. */
  open(message?: string): void {
    if (!this.#dialog.open) {
      // One that has not come up by now has failed, so it is fetched again.
      if (this.#unsent) this.#load();
      this.#dialog.showModal();
    }
    this.#send({ type: 'open', message: typeof message === 'string' ? message : undefined });
  }

  close(): void {
    this.#dialog.close();
  }

  #load(): void {
    // A new address for a frame that is in the page would be an entry in the owner's history.
    this.#frame.remove();
    this.#frame.src = `${site.href}?${EMBED_PARAMETER}=${encodeURIComponent(origin)}`;
    this.#dialog.append(this.#frame);
  }

  #send(message: ToFrame): void {
    if (this.#unsent) return void this.#unsent.push(message);
    if (this.#dialog.open) this.#frame.focus();
    this.#frame.contentWindow?.postMessage(message, site.origin);
  }

  readonly #receive = ({ source, origin, data }: MessageEvent<FromFrame>): void => {
    if (!source || source !== this.#frame.contentWindow || origin !== site.origin) return;
    if (data?.type === 'event') fire(this, data.name, data.detail);
    else if (data?.type === 'close') this.close();
    else if (data?.type === 'ready') {
      const waiting = this.#unsent ?? [];
      this.#unsent = null;
      this.#loading.remove();
      for (const message of waiting) this.#send(message);
    }
  };
}

if (!customElements.get(TAG)) customElements.define(TAG, WinnowAssistant);
