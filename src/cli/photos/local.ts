import fs from 'node:fs/promises';
import path from 'node:path';
import { type Photo, PhotoFault, photoOf } from './photo.ts';
import { thumbnail } from './thumbnail.ts';

const MAX_READ_BYTES = 100_000_000;
const SHRUNK_SIDE = 1200;

function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
}

/** As written, then as a Windows path or as an address with `%20` or `?v=2` would mean it. */
function spellings(image: string): string[] {
  const plain = image.replaceAll('\\', '/');
  try {
    return [image, plain, decodeURIComponent(plain.replace(/[?#].*/s, ''))];
  } catch {
    return [image, plain];
  }
}

async function locate(image: string, folder: string): Promise<string> {
  const root = await fs.realpath(folder);
  const outside = new PhotoFault("it is outside the catalog's folder");
  for (const spelling of new Set(spellings(image))) {
    const named = path.resolve(root, spelling);
    if (!isInside(root, named)) throw outside;
    const real = await fs.realpath(named).catch(() => null);
    if (real === null) continue;
    if (!isInside(root, real)) throw outside;
    return real;
  }
  throw new PhotoFault("there is no such file in the catalog's folder");
}

/** Every picture is redrawn, since a camera's file tells where and when it was taken. A file that is no picture stays private. */
export async function localPhoto(image: string, folder: string): Promise<Photo> {
  const file = await locate(image, folder);
  const stats = await fs.stat(file);
  if (!stats.isFile()) throw new PhotoFault('it is not a file');
  if (stats.size > MAX_READ_BYTES) throw new PhotoFault('it is over 100 MB');
  const bytes = await fs.readFile(file).catch(() => Promise.reject(new PhotoFault('it cannot be read')));
  try {
    return photoOf(await thumbnail(bytes, SHRUNK_SIDE), 'webp');
  } catch {
    throw new PhotoFault('it is not a picture that can be read');
  }
}
