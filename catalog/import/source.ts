import { gunzip, isGzip } from '../../src/common/gzip.ts';
import { chunksOf, peekBytes } from '../../src/common/streams.ts';
import { isCatalogFile } from '../open.ts';
import type { ImportSettings } from './options.ts';

/** A file that the importer can read from its start, as often as it needs. */
export interface SourceFile {
  name: string;
  /** 0 if it is unknown. */
  size: number;
  /** In Node, `() => createReadStream(path)` will do. */
  stream(): AsyncIterable<Uint8Array>;
  /** For this file alone, laid over those for all. */
  settings?: ImportSettings;
}

/** A browser's `File`, or any other blob. */
export function sourceFromBlob(name: string, blob: Blob): SourceFile {
  return { name, size: blob.size, stream: () => chunksOf(blob) };
}

/** False for a damaged gzip file too, of which the importer will tell. */
export async function isBuiltCatalog(file: SourceFile): Promise<boolean> {
  const { head, all } = await peekBytes(file.stream(), 16);
  const inflated = isGzip(head) ? gunzip(all, file.size) : all;
  const chunks: number[] = [];
  try {
    for await (const chunk of inflated) if (chunks.push(...chunk.subarray(0, 16)) >= 16) break;
  } catch {
    return false;
  }
  return isCatalogFile(Uint8Array.from(chunks));
}
