import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';

/** 10 Mbit/s, shared by all requests, and 80 ms for a round trip. */
const BYTES_PER_MS = 1250;
const ROUND_TRIP_MS = 80;
const CHUNK_BYTES = 16_000;
/** What hosts compress on the way. */
const COMPRESSED = /javascript|css|html|json|wasm|svg|plain/;

export interface SlowLink {
  url: string;
  /** The bytes that have crossed it. */
  sent(): number;
}

/** Runs work against a phone's network in front of one of the benchmark's own servers. The browser's throttle misses workers. */
export async function overSlowLink<T>(url: string, work: (link: SlowLink) => Promise<T>): Promise<T> {
  let [sent, freeAt] = [0, 0];
  const server = createServer(async (request, response) => {
    const asked = { headers: { 'if-none-match': request.headers['if-none-match'] ?? '' } };
    const [answer] = await Promise.all([fetch(url + request.url!.slice(1), asked), sleep(ROUND_TRIP_MS)]);
    const headers = Object.fromEntries(answer.headers);
    let body = Buffer.from(await answer.arrayBuffer());
    if (body.length && COMPRESSED.test(headers['content-type'] ?? ''))
      [body, headers['content-encoding']] = [gzipSync(body), 'gzip'];
    delete headers['transfer-encoding'];
    response.writeHead(answer.status, { ...headers, 'content-length': body.length });
    for (let at = 0; at < body.length && !response.destroyed; at += CHUNK_BYTES) {
      const chunk = body.subarray(at, at + CHUNK_BYTES);
      // A timer that fires late must not slow the link.
      freeAt = Math.max(freeAt, performance.now() - (at ? ROUND_TRIP_MS : 0)) + chunk.length / BYTES_PER_MS;
      await sleep(Math.max(0, freeAt - performance.now()));
      sent += chunk.length;
      response.write(chunk);
    }
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    return await work({
      url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
      sent: () => sent,
    });
  } finally {
    server.close();
    server.closeAllConnections();
  }
}
