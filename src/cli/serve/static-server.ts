import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { messageOf, WinnowError } from '../../common/errors.ts';
import { codeOf } from '../files.ts';

const LOOPBACK = '127.0.0.1';

export interface StaticServer {
  /** Ends in a slash. */
  url: string;
  close(): Promise<void>;
}

export interface ServeOptions {
  /** 0, the default, takes any free port. */
  port?: number;
  /** A sub-path such as `/shop/`. */
  base?: string;
  /** Sent with every file. */
  headers?: Record<string, string>;
}

export class PortTakenError extends WinnowError {}

function listenError(error: unknown, port: number): WinnowError {
  const remedy = 'Choose another with --port, or --port 0 for any free one.';
  return codeOf(error) === 'EADDRINUSE'
    ? new PortTakenError(`Port ${port} is already in use. ${remedy}`)
    : new WinnowError(`Cannot listen on port ${port}: ${messageOf(error)}. ${remedy}`);
}

/** Serves a folder on loopback as a plain static host would, seeing each change to its files. */
export async function serveFolder(folder: string, options: ServeOptions = {}): Promise<StaticServer> {
  const { port = 0, headers = {} } = options;
  const base = `/${options.base ?? ''}/`.replace(/\/+/g, '/');
  const files = sirv(folder, {
    dev: true,
    etag: true,
    setHeaders(response, file) {
      for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
      // A page on another origin can load a module only with this.
      if (file === '/widget.js') response.setHeader('Access-Control-Allow-Origin', '*');
      if (file.endsWith('.txt')) response.setHeader('Content-Type', 'text/plain; charset=utf-8');
      if (!file.endsWith('.gz')) return;
      // Left alone, sirv has the browser inflate these, and download progress then counts the wrong bytes.
      response.setHeader('Content-Encoding', 'identity');
      response.setHeader('Content-Type', 'application/gzip');
    },
  });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(base)) {
      const lacksSlash = `${request.url}/` === base;
      return void response.writeHead(lacksSlash ? 301 : 404, lacksSlash ? { Location: base } : {}).end();
    }
    request.url = request.url.slice(base.length - 1);
    // The page asks for no ranges, and sirv throws on a backward one.
    delete request.headers.range;
    files(request, response);
  });
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    throw listenError(error, port);
  }
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}${base}`,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
