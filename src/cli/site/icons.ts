import sharp from 'sharp';
import { WinnowError } from '../../common/errors.ts';
import { readBytes, shortHash } from '../files.ts';
import { MAX_PIXELS } from '../photos/thumbnail.ts';

export type BrandedFiles = Map<string, Uint8Array | string>;

const MASTER_SIDE = 1024;
const LOGO_BOX = { width: 640, height: 160 };
const CLEAR = '#00000000';

/** `share` is how much of the side the picture takes. A launcher may cut a maskable icon down to a circle. */
export const ICONS = {
  small: { file: 'icons/icon-192.png', side: 192, share: 1, opaque: false },
  large: { file: 'icons/icon-512.png', side: 512, share: 1, opaque: false },
  maskable: { file: 'icons/maskable-512.png', side: 512, share: 0.6, opaque: true },
  apple: { file: 'icons/apple-touch-icon.png', side: 180, share: 0.8, opaque: true },
  tab: { file: 'icons/favicon.png', side: 64, share: 1, opaque: false },
};

/** One PNG that all sizes are drawn from. A vector picture is drawn large, not drawn small and then enlarged. */
async function master(picture: Uint8Array): Promise<Buffer> {
  const image = sharp(picture, { limitInputPixels: MAX_PIXELS }).rotate();
  const { format } = await image.metadata();
  return image
    .resize(MASTER_SIDE, MASTER_SIDE, { fit: 'inside', withoutEnlargement: format !== 'svg' })
    .toColourspace('srgb')
    .ensureAlpha()
    .png()
    .toBuffer();
}

/** What to put behind a logo: its own background if it has one, else white, or the accent if it is itself pale. */
async function backdropOf(logo: Buffer, accent: string): Promise<string> {
  const pixels = await sharp(logo).resize(32, 32, { fit: 'fill' }).raw().toBuffer();
  if (pixels[3] === 255) return `#${pixels.toString('hex', 0, 3)}`;
  let [light, cover] = [0, 0];
  for (let at = 0; at < pixels.length; at += 4) {
    light += (pixels[at + 3] * (pixels[at] + pixels[at + 1] + pixels[at + 2])) / (3 * 255);
    cover += pixels[at + 3];
  }
  return light > 0.85 * cover ? accent : '#ffffff';
}

async function addIcons(files: BrandedFiles, picture: Buffer, backdrop: string): Promise<void> {
  for (const { file, side, share, opaque } of Object.values(ICONS)) {
    const inner = Math.round(side * share);
    const input = await sharp(picture).resize(inner, inner, { fit: 'inside' }).toBuffer();
    const canvas = { width: side, height: side, channels: 4 as const, background: opaque ? backdrop : CLEAR };
    files.set(file, await sharp({ create: canvas }).composite([{ input }]).png().toBuffer());
  }
}

/** Adds the icons, drawn from Winnow's own mark. */
export async function addMarkIcons(files: BrandedFiles, markSvg: string, accent: string): Promise<void> {
  await addIcons(files, await master(Buffer.from(markSvg)), accent);
}

/** Adds the logo and the icons drawn from it, and gives the logo's path in the site. */
export async function addLogoIcons(files: BrandedFiles, logoFile: string, accent: string): Promise<string> {
  const bytes = readBytes(logoFile);
  let picture: Buffer;
  try {
    picture = await master(bytes);
  } catch {
    throw new WinnowError(
      `The logo ${logoFile} cannot be read as a picture. Use a PNG, JPEG, WebP or SVG file.`,
    );
  }
  await addIcons(files, picture, await backdropOf(picture, accent));
  const logo = await sharp(picture)
    .resize({ ...LOGO_BOX, fit: 'inside', withoutEnlargement: true })
    .png()
    .toBuffer();
  const file = `icons/logo-${shortHash(logo)}.png`;
  files.set(file, logo);
  return file;
}
