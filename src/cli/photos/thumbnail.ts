import sharp from 'sharp';

/** Well above any camera's, and far below what a small file can be made to claim. */
export const MAX_PIXELS = 120_000_000;

/** A WebP that fits a square of this side, upright and without metadata. Rejects if the bytes are no picture. */
export function thumbnail(bytes: Uint8Array, side: number): Promise<Buffer> {
  return sharp(bytes, { limitInputPixels: MAX_PIXELS, failOn: 'truncated' })
    .timeout({ seconds: 30 })
    .rotate()
    .resize(side, side, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 76 })
    .toBuffer();
}
