import { shortHash } from '../files.ts';

/** A photo that the site holds itself. */
export interface Photo {
  /** Its path in the site. It changes with the picture, so that a stored copy is never out of date. */
  file: string;
  bytes: number;
  content: Uint8Array | { copyOf: string };
}

/** Why one photo is left out. The build goes on. */
export class PhotoFault extends Error {}

/** Give `source` where the bytes are on the disk, so that a large shop's photos are not all held in memory. */
export function photoOf(bytes: Uint8Array, extension: string, source?: string): Photo {
  return {
    file: `photos/${shortHash(bytes)}.${extension}`,
    bytes: bytes.length,
    content: source === undefined ? bytes : { copyOf: source },
  };
}
