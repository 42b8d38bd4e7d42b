import fs from 'node:fs';
import path from 'node:path';
import { type SourceFile, sourceFromBlob } from '../../../catalog/import/source.ts';
import { readBytes, withPlainErrors } from '../files.ts';

export interface InputFile extends SourceFile {
  /** Its local photos lie in here. */
  folder: string;
  bytes(): Uint8Array;
}

/** A file is streamed. A pipe such as /dev/stdin can be read only once, so it is held in memory. */
export function inputFile(name: string): InputFile {
  return withPlainErrors('read', name, () => {
    const stats = fs.statSync(name);
    if (!stats.isFile()) {
      const bytes = readBytes(name);
      return { ...sourceFromBlob(name, new Blob([bytes])), folder: process.cwd(), bytes: () => bytes };
    }
    fs.accessSync(name, fs.constants.R_OK);
    return {
      name,
      size: stats.size,
      stream: () => fs.createReadStream(name, { highWaterMark: 2 ** 18 }),
      folder: path.dirname(path.resolve(name)),
      bytes: () => readBytes(name),
    };
  });
}
