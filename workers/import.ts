import { transfer } from 'comlink';
import { buildWithHelper } from '../catalog/build/build.ts';
import { AmbiguousFile, type Doubt } from '../catalog/import/errors.ts';
import { importProducts, type ImportResult } from '../catalog/import/import.ts';
import type { ImportProgress, ImportSettings } from '../catalog/import/options.ts';
import { isBuiltCatalog, sourceFromBlob } from '../catalog/import/source.ts';
import type { ImportSummary } from '../catalog/import/summary.ts';
import { WinnowError } from '../src/common/errors.ts';
import type { Product } from '../src/analysis/product.ts';
import { serve } from './serve.ts';
import { loadBrowserSqlite } from './sqlite.ts';
import { startHelper } from './start-helper.ts';

export interface Preview {
  summary: ImportSummary;
  /** The first few products. */
  sample: Product[];
  /** Products whose photo is a file beside the export, which a page cannot reach. */
  localPhotos: number;
}

/** Comlink keeps only an error's message, so a doubt comes back as a value. */
export type Reading =
  { kind: 'export'; preview: Preview } | { kind: 'doubt'; doubt: Doubt } | { kind: 'built' };

const SAMPLE_SIZE = 5;
let imported: ImportResult | undefined;

function dropLocalPhotos({ products, summary }: ImportResult): number {
  const isLocal = ({ image }: { image?: string }) => image !== undefined && !/^https?:/i.test(image);
  const lost = products.filter(isLocal).length;
  for (const product of products) {
    for (const pictured of [product, ...(product.variants ?? [])].filter(isLocal)) delete pictured.image;
  }
  summary.withPhoto -= lost;
  return lost;
}

const api = {
  /** Reads the files, and keeps their products for `build`. To cancel either, end the worker. */
  async read(
    files: { file: File; settings: ImportSettings }[],
    settings: ImportSettings,
    onProgress: (progress: ImportProgress) => void,
  ): Promise<Reading> {
    imported = undefined;
    const sources = files.map(({ file, settings: own }) => ({
      ...sourceFromBlob(file.name, file),
      settings: own,
    }));
    try {
      if (sources.length === 1 && (await isBuiltCatalog(sources[0]))) return { kind: 'built' };
      imported = await importProducts(sources, { ...settings, onProgress });
    } catch (error) {
      if (error instanceof AmbiguousFile) return { kind: 'doubt', doubt: error.doubt };
      if (!(error instanceof DOMException)) throw error;
      throw new WinnowError(
        'A file could not be read. It may be a folder, or have changed since you chose it. Choose it again.',
      );
    }
    const localPhotos = dropLocalPhotos(imported);
    return {
      kind: 'export',
      preview: { summary: imported.summary, sample: imported.products.slice(0, SAMPLE_SIZE), localPhotos },
    };
  },

  async build(onProgress: (done: number, total: number) => void): Promise<Uint8Array> {
    if (!imported) throw new Error('Nothing has been read.');
    const { products, currency } = imported;
    const bytes = await buildWithHelper(
      await loadBrowserSqlite(),
      products,
      { currency, onProgress },
      startHelper,
    );
    return transfer(bytes, [bytes.buffer]);
  },
};

export type ImportWorker = typeof api;
serve(api);
