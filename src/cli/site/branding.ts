import type { Shell } from '../package/shell.ts';
import { addLogoIcons, addMarkIcons, type BrandedFiles, ICONS } from './icons.ts';

const MANIFEST_FILE = 'manifest.webmanifest';
const PAGE_COLOR = '#faf8f3';
const SHORT_NAME_LENGTH = 15;
const THEME_COLOR = /(<meta\s+name="theme-color"\s+content=")(#[0-9a-f]{6})/;

export interface Brand {
  name: string;
  logo?: string;
  accent?: string;
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** As many whole words as fit under an icon. */
function shortName(name: string): string {
  const words = name.split(' ');
  while (words.length > 1 && words.join(' ').length > SHORT_NAME_LENGTH) words.pop();
  return words.join(' ').replace(/( (&|and|of|the|[-–—|]))+$|[,:]$/i, '');
}

/** It has no `id`: one is resolved against the origin, so two shops on one host would count as the same app. */
function manifestOf(name: string, color: string): string {
  const icon = ({ file, side }: typeof ICONS.small, purpose: string) => ({
    src: file,
    sizes: `${side}x${side}`,
    type: 'image/png',
    purpose,
  });
  const manifest = {
    name,
    short_name: shortName(name),
    description: `Say what you are looking for, and find it at ${name}. Works offline.`,
    lang: 'en',
    start_url: './',
    scope: './',
    display: 'standalone',
    theme_color: color,
    background_color: PAGE_COLOR,
    categories: ['shopping'],
    icons: [icon(ICONS.small, 'any'), icon(ICONS.large, 'any'), icon(ICONS.maskable, 'maskable')],
  };
  return JSON.stringify(manifest, null, 2);
}

function pageOf(html: string, name: string, color: string): string {
  const links = [
    `<link rel="manifest" href="./${MANIFEST_FILE}" />`,
    `<link rel="icon" type="image/png" href="./${ICONS.tab.file}" />`,
    `<link rel="apple-touch-icon" href="./${ICONS.apple.file}" />`,
  ];
  // Replaced by functions, since a name may hold `$&`.
  return html
    .replace(THEME_COLOR, (_, start: string) => start + color)
    .replace('</head>', () => `  ${links.join('\n    ')}\n  </head>`)
    .replace(/<title>[^<]*/, () => `<title>${escapeHtml(name)}`);
}

/** The files that carry the shop's name, logo and colour: its icons, manifest and page. */
export async function brandedFiles(
  shell: Shell,
  brand: Brand,
): Promise<{ files: BrandedFiles; logo: string | null }> {
  const html = String(shell.get('index.html'));
  const ownColor = THEME_COLOR.exec(html)![2];
  const color = brand.accent ?? ownColor;
  const files: BrandedFiles = new Map();
  let logo: string | null = null;
  if (brand.logo) logo = await addLogoIcons(files, brand.logo, color);
  else await addMarkIcons(files, String(shell.get('icon.svg')).replaceAll(ownColor, color), color);
  files.set(MANIFEST_FILE, manifestOf(brand.name, color));
  files.set('index.html', pageOf(html, brand.name, color));
  return { files, logo };
}
