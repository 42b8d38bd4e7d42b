import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import path from 'node:path';
import { onTestFinished } from 'vitest';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.webp': 'image/webp',
};

/** Answers in the host's place. `contents` is the file that would have been sent, if there is one. */
export type Misbehaviour = (response: ServerResponse, contents: Buffer) => unknown;

/** A plain static host on loopback, with no special headers, that can be stopped or made to misbehave. */
export class Host {
  /** The path of every request so far. */
  readonly requests: string[] = [];
  readonly #folders = new Map<string, string>();
  readonly #faults = new Map<RegExp, Misbehaviour>();
  readonly #server = createServer((request, response) => this.#answer(request, response));
  #port = 0;

  get origin(): string {
    return `http://127.0.0.1:${this.#port}`;
  }

  /** Serves a folder at a path such as `/shop/`, in place of any that was there, and returns its address. */
  publish(base: string, folder: string): string {
    this.#folders.set(base, folder);
    return this.origin + base;
  }

  /** Returns a function that mends the fault. */
  misbehave(paths: RegExp, fault: Misbehaviour): () => void {
    this.#faults.set(paths, fault);
    return () => void this.#faults.delete(paths);
  }

  /** After a stop, it comes back at the same address. */
  async start(): Promise<void> {
    await once(this.#server.listen(this.#port, '127.0.0.1'), 'listening');
    this.#port = (this.#server.address() as any).port;
  }

  async stop(): Promise<void> {
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    await closed;
  }

  #fileFor(pathname: string): string | undefined {
    const [base] = [...this.#folders.keys()]
      .filter((key) => pathname.startsWith(key))
      .sort()
      .reverse();
    if (!base) return;
    const name = decodeURIComponent(pathname.slice(base.length)) || 'index.html';
    const file = path.join(this.#folders.get(base)!, path.join('/', name));
    return statSync(file, { throwIfNoEntry: false })?.isFile() ? file : undefined;
  }

  #answer(request: IncomingMessage, response: ServerResponse) {
    const { pathname } = new URL(request.url!, this.origin);
    this.requests.push(pathname);
    const file = this.#fileFor(pathname);
    const contents = file ? readFileSync(file) : Buffer.alloc(0);
    response.statusCode = file ? 200 : 404;
    response.setHeader('Content-Type', TYPES[path.extname(file ?? '')] ?? 'application/octet-stream');
    const fault = [...this.#faults].find(([paths]) => paths.test(pathname))?.[1];
    if (fault) fault(response, contents);
    else response.end(contents);
  }
}

/** A running host, stopped when the test ends. */
export async function startHost(): Promise<Host> {
  const host = new Host();
  await host.start();
  onTestFinished(() => host.stop());
  return host;
}
