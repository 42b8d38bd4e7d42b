import { gunzipSync } from 'fflate';
import { WinnowError } from '../src/common/errors.ts';
import { isGzip } from '../src/common/gzip.ts';
import { joinBytes } from '../src/common/streams.ts';

/** A connection that brings nothing for this long has been lost, whatever the browser thinks. */
const STALL_MS = 45_000;
/** Less than the page's patience with a worker. */
const BLOCKING_MS = 15_000;
const MARKUP = /^\s*<(!doctype|html|head|body|meta|\?xml|!--)/i;

const AGAIN = 'Try again, and if it keeps happening tell the shop’s owner.';
export const damaged = () => new WinnowError(`The catalog was damaged when it arrived. ${AGAIN}`);
const cutOff = () =>
  new WinnowError('The catalog’s download was cut off. Check your connection and try again.');
const refused = (status: number) =>
  new WinnowError(`The server did not send the catalog (HTTP ${status}). ${AGAIN}`);
const webPage = () =>
  new WinnowError(
    `The server sent a web page instead of the catalog. If this network asks you to sign in, do that first. ${AGAIN}`,
  );

export async function fetchPart(
  url: string,
  onChunk: (bytes: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(), STALL_MS);
  let timer = watch();
  try {
    // The catalog is stored inflated, so a copy in the HTTP cache would only take up room.
    const response = await fetch(url, { cache: 'no-store', signal: stalled.signal });
    if (!response.ok || !response.body) throw refused(response.status);
    const [reader, chunks] = [response.body.getReader(), [] as Uint8Array[]];
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      clearTimeout(timer);
      timer = watch();
      chunks.push(next.value);
      onChunk(next.value.length);
    }
    return joinBytes(chunks);
  } catch (error) {
    throw error instanceof WinnowError ? error : cutOff();
  } finally {
    clearTimeout(timer);
  }
}

/** SQLite cannot wait for a promise in the middle of a read, and a worker may block. */
export function fetchPartNow(url: string): Uint8Array<ArrayBuffer> {
  const request = new XMLHttpRequest();
  request.open('GET', url, false);
  request.responseType = 'arraybuffer';
  request.timeout = BLOCKING_MS;
  request.send();
  if (request.status !== 200) throw refused(request.status);
  return new Uint8Array(request.response as ArrayBuffer);
}

/** What a part holds, which must be `size` bytes. */
export function unpack(body: Uint8Array, size: number): Uint8Array {
  if (!body.length) throw cutOff();
  let contents = body;
  try {
    // Some hosts inflate a `.gz` file on the way and some don't, and their headers are no guide.
    if (isGzip(body) && body.length !== size) contents = gunzipSync(body, { out: new Uint8Array(size + 1) });
  } catch {
    throw damaged();
  }
  if (contents.length === size) return contents;
  throw MARKUP.test(new TextDecoder().decode(body.subarray(0, 64))) ? webPage() : damaged();
}
