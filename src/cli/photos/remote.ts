import fs from 'node:fs/promises';
import path from 'node:path';
import { messageOf } from '../../common/errors.ts';
import { formatBytes } from '../../common/format.ts';
import { sha256, writeFileAtomically } from '../files.ts';
import { type Photo, PhotoFault, photoOf } from './photo.ts';
import { thumbnail } from './thumbnail.ts';

const THUMBNAIL_SIDE = 640;

export interface FetchLimits {
  /** Finished thumbnails are kept here, so that the next build asks only for the rest. */
  cacheFolder: string;
  maxBytes: number;
  /** For one photo, from the request to its last byte. */
  seconds: number;
}

async function readBody(response: Response, maxBytes: number): Promise<Buffer> {
  const tooLarge = new PhotoFault(`it is over ${formatBytes(maxBytes)} (see --photo-max-mb)`);
  if (!response.ok) throw new PhotoFault(`the server answered ${response.status}`);
  if (Number(response.headers.get('content-length')) > maxBytes) throw tooLarge;
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of response.body ?? []) {
    length += chunk.length;
    if (length > maxBytes) throw tooLarge;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function download(address: string, { maxBytes, seconds }: FetchLimits): Promise<Buffer> {
  const connection = new AbortController();
  const timer = setTimeout(() => connection.abort(), seconds * 1000);
  try {
    const headers = { accept: 'image/webp,image/jpeg,image/png,image/*', 'user-agent': 'Winnow' };
    return await readBody(await fetch(address, { headers, signal: connection.signal }), maxBytes);
  } catch (error) {
    if (error instanceof PhotoFault) throw error;
    if (connection.signal.aborted) throw new PhotoFault(`it took over ${seconds} s (see --photo-timeout)`);
    throw new PhotoFault(`the download failed: ${messageOf((error as Error).cause ?? error)}`);
  } finally {
    clearTimeout(timer);
    connection.abort();
  }
}

/** A thumbnail of a linked photo, from the cache if an earlier build fetched it. */
export async function remotePhoto(address: string, limits: FetchLimits): Promise<Photo> {
  const cached = path.join(limits.cacheFolder, `${sha256(address)}.webp`);
  const kept = await fs.readFile(cached).catch(() => null);
  if (kept?.length) return photoOf(kept, 'webp', cached);
  const small = await thumbnail(await download(address, limits), THUMBNAIL_SIDE).catch(() =>
    Promise.reject(new PhotoFault('the answer is not a picture that can be read')),
  );
  writeFileAtomically(cached, small);
  return photoOf(small, 'webp', cached);
}
