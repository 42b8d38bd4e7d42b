import type { Site } from '../src/store/site.ts';
import { WinnowError } from '../src/text/errors.ts';
import { allocateCatalog, isGzip, sha256, type CatalogBytes } from './catalog-bytes.ts';

/** A connection that brings nothing for this long has been lost, whatever the browser thinks. */
const STALL_MS = 45_000;
const PROGRESS_STEPS = 100;

const AGAIN = 'Try again, and if it keeps happening tell the shop’s owner.';
const cutOff = () =>
  new WinnowError('The catalog’s download was cut off. Check your connection and try again.');
const damaged = () => new WinnowError(`The catalog was damaged when it arrived. ${AGAIN}`);
const refused = (status: number) =>
  new WinnowError(`The server did not send the catalog (HTTP ${status}). ${AGAIN}`);
const webPage = () =>
  new WinnowError(
    `The server sent a web page instead of the catalog. If this network asks you to sign in, do that first. ${AGAIN}`,
  );

type Chunk = Uint8Array<ArrayBuffer>;

async function* receive(url: URL): AsyncGenerator<Chunk> {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(), STALL_MS);
  let timer = watch();
  try {
    // The catalog is stored inflated, so a copy in the HTTP cache would only take up room.
    const response = await fetch(url, { cache: 'no-store', signal: stalled.signal });
    if (!response.ok || !response.body) throw refused(response.status);
    const reader = response.body.getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      clearTimeout(timer);
      timer = watch();
      yield next.value;
    }
  } catch (error) {
    throw error instanceof WinnowError ? error : cutOff();
  } finally {
    clearTimeout(timer);
  }
}

/** Some hosts inflate a `.gz` file on the way and some don't, and headers are no guide. Its first bytes are. */
async function openPart(url: URL, onFault: (fault: unknown) => void): Promise<ReadableStream<Chunk>> {
  const chunks = receive(url);
  const first: Chunk[] = [];
  const head: number[] = [];
  while (head.length < 64) {
    const next = await chunks.next();
    if (next.done) break;
    first.push(next.value);
    head.push(...next.value.subarray(0, 64));
  }
  const start = Uint8Array.from(head);
  if (/^\s*<(!doctype|html|head|body|meta|\?xml|!--)/i.test(new TextDecoder().decode(start))) throw webPage();
  const body = new ReadableStream<Chunk>({
    start: (output) => first.forEach((chunk) => output.enqueue(chunk)),
    async pull(output) {
      const next = await chunks.next().catch((fault: unknown) => {
        onFault(fault);
        throw fault;
      });
      if (next.done) output.close();
      else output.enqueue(next.value);
    },
    cancel: () => void chunks.return(undefined),
  });
  return isGzip(start) ? body.pipeThrough(new DecompressionStream('gzip')) : body;
}

async function readPart(url: URL, onChunk: (chunk: Chunk) => void): Promise<void> {
  let networkFault: unknown;
  const part = await openPart(url, (fault) => (networkFault = fault));
  await part.pipeTo(new WritableStream({ write: onChunk })).catch(() => {
    throw networkFault ?? damaged();
  });
}

/** Inflates the parts straight into one buffer, and checks the whole. Progress runs from 0 to 1. */
export async function downloadCatalog(
  catalog: Site['catalog'],
  siteUrl: string,
  onProgress: (share: number) => void,
): Promise<CatalogBytes> {
  const bytes = allocateCatalog(catalog.bytes);
  let filled = 0;
  let reported = 0;
  for (const { file } of catalog.parts) {
    await readPart(new URL(file, siteUrl), (chunk) => {
      // Throws at the first byte past the stated size, so no download can inflate without end.
      bytes.set(chunk, filled);
      filled += chunk.length;
      const step = Math.floor((PROGRESS_STEPS * filled) / bytes.length);
      if (step > reported) onProgress((reported = step) / PROGRESS_STEPS);
    });
  }
  if (filled < bytes.length) throw cutOff();
  if ((await sha256(bytes)) !== catalog.sha256) throw damaged();
  return bytes;
}
