import * as v from 'valibot';

export const SITE_FILE = 'shop.json';
export const SITE_FORMAT_VERSION = 1;

const storedFile = v.object({ file: v.string(), bytes: v.number() });

/** `shop.json`: all that differs between one built site and another. Paths are relative to the site's root. */
export const siteSchema = v.object({
  version: v.literal(SITE_FORMAT_VERSION),
  name: v.string(),
  logo: v.nullable(v.string()),
  /** `#rrggbb`, or null for Winnow's own. */
  accent: v.nullable(v.string()),
  demo: v.boolean(),
  allowImport: v.boolean(),
  allowLab: v.boolean(),
  catalog: v.object({
    /** Of the inflated SQLite file, in hex. It is the catalog's version. */
    sha256: v.string(),
    bytes: v.number(),
    productCount: v.number(),
    /** What the opening screen offers, so that no start need search for it. It holds for that analyser alone. */
    opening: v.optional(v.looseObject({ analyserVersion: v.optional(v.number()) })),
    /** The inflated size of each part but the last. */
    partBytes: v.optional(v.number(), 24 * 2 ** 20),
    /** Each is a gzip file of its own. Inflated and joined in order, they are the SQLite file. */
    parts: v.array(
      v.object({
        ...storedFile.entries,
        /** The start of its inflated contents' SHA-256. */
        digest: v.optional(v.string()),
        /** The page waits for it before it takes a message. */
        first: v.optional(v.boolean()),
      }),
    ),
  }),
  /** A JSON file that lists the site's own photos as `{ file, bytes }`, the most wanted first. Null if it has none. */
  photos: v.nullable(v.string()),
});

export const photoListSchema = v.array(storedFile);

export type Site = v.InferOutput<typeof siteSchema>;
