import fs from 'node:fs';
import path from 'node:path';
import { type SourceFile, sourceFromBlob } from '../../../catalog/import/source.ts';
import { readBytes, withPlainErrors } from '../files.ts';
import { leadingBytes, SNIFFED_BYTES } from '../gzip.ts';

export interface InputFile extends SourceFile {
  /** Its local photos lie in here. */
  folder: string;
  /** The start of its content, inflated. */
  head: Uint8Array;
  bytes(): Uint8Array;
}

function readStart(file: string): Buffer {
  const start = Buffer.alloc(SNIFFED_BYTES);
  const handle = fs.openSync(file, 'r');
  try {
    return start.subarray(0, fs.readSync(handle, start));
  } finally {
    fs.closeSync(handle);
  }
}

/** A file is streamed. A pipe such as /dev/stdin can be read only once, so it is held in memory. */
export function inputFile(name: string): InputFile {
  return withPlainErrors('read', name, () => {
    const stats = fs.statSync(name);
    if (!stats.isFile()) {
      const bytes = readBytes(name);
      const source = sourceFromBlob(name, new Blob([bytes]));
      return { ...source, folder: process.cwd(), head: leadingBytes(bytes), bytes: () => bytes };
    }
    return {
      name,
      size: stats.size,
      stream: () => fs.createReadStream(name, { highWaterMark: 2 ** 18 }),
      folder: path.dirname(path.resolve(name)),
      head: leadingBytes(readStart(name)),
      bytes: () => readBytes(name),
    };
  });
}
