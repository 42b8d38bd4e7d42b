import type { Site } from '../src/store/site.ts';
import { gunzip, isGzip } from '../src/common/gzip.ts';
import { peekBytes } from '../src/common/streams.ts';
import { WinnowError } from '../src/common/errors.ts';
import { allocateCatalog, sha256, type CatalogBytes } from './catalog-bytes.ts';

/** A connection that brings nothing for this long has been lost, whatever the browser thinks. */
const STALL_MS = 45_000;
const PROGRESS_STEPS = 100;
const MARKUP = /^\s*<(!doctype|html|head|body|meta|\?xml|!--)/i;

const AGAIN = 'Try again, and if it keeps happening tell the shop’s owner.';
const damaged = () => new WinnowError(`The catalog was damaged when it arrived. ${AGAIN}`);
const refused = (status: number) =>
  new WinnowError(`The server did not send the catalog (HTTP ${status}). ${AGAIN}`);
const webPage = () =>
  new WinnowError(
    `The server sent a web page instead of the catalog. If this network asks you to sign in, do that first. ${AGAIN}`,
  );

class CutOff extends WinnowError {
  constructor() {
    super('The catalog’s download was cut off. Check your connection and try again.');
  }
}

async function* receive(url: URL): AsyncGenerator<Uint8Array> {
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
    throw error instanceof WinnowError ? error : new CutOff();
  } finally {
    clearTimeout(timer);
  }
}

async function* readPart(url: URL, storedBytes: number): AsyncGenerator<Uint8Array> {
  const { head, all } = await peekBytes(receive(url), 64);
  if (MARKUP.test(new TextDecoder().decode(head))) throw webPage();
  try {
    // Some hosts inflate a `.gz` file on the way and some don't, and their headers are no guide.
    yield* isGzip(head) ? gunzip(all, storedBytes) : all;
  } catch (error) {
    throw error instanceof CutOff ? error : damaged();
  }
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
  for (const part of catalog.parts) {
    for await (const chunk of readPart(new URL(part.file, siteUrl), part.bytes)) {
      if (filled + chunk.length > bytes.length) throw damaged();
      bytes.set(chunk, filled);
      filled += chunk.length;
      const step = Math.floor((PROGRESS_STEPS * filled) / bytes.length);
      if (step > reported) onProgress((reported = step) / PROGRESS_STEPS);
    }
  }
  if (filled < bytes.length) throw new CutOff();
  if ((await sha256(bytes)) !== catalog.sha256) throw damaged();
  return bytes;
}
