import fs from 'node:fs/promises';
import path from 'node:path';
import sharp from 'sharp';
import { type Photo, PhotoFault, photoOf } from './photo.ts';
import { MAX_PIXELS, thumbnail } from './thumbnail.ts';

/** By sharp's names. SVG is not among them, since it can hold scripts. */
const COPIED_FORMATS: Record<string, string | undefined> = {
  jpeg: 'jpg',
  png: 'png',
  webp: 'webp',
  gif: 'gif',
};
const MAX_COPIED_BYTES = 500_000;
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

/** A small photo is copied as it is, and any other picture is redrawn. A file that is no picture stays private. */
export async function localPhoto(image: string, folder: string): Promise<Photo> {
  const file = await locate(image, folder);
  const stats = await fs.stat(file);
  if (!stats.isFile()) throw new PhotoFault('it is not a file');
  if (stats.size > MAX_READ_BYTES) throw new PhotoFault('it is over 100 MB');
  const bytes = await fs.readFile(file).catch(() => Promise.reject(new PhotoFault('it cannot be read')));
  try {
    const { format } = await sharp(bytes, { limitInputPixels: MAX_PIXELS }).metadata();
    const extension = COPIED_FORMATS[format];
    if (extension && bytes.length <= MAX_COPIED_BYTES) return photoOf(bytes, extension, file);
    return photoOf(await thumbnail(bytes, SHRUNK_SIDE), 'webp');
  } catch {
    throw new PhotoFault('it is not a picture that can be read');
  }
}
