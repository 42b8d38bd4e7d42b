import type { Job } from '../job.ts';

const SCHEME = /^[a-z][a-z\d+.-]*:/i;

function webAddress(written: string, base?: string): string | undefined {
  const address = written.startsWith('//')
    ? `https:${written}`
    : /^www\./i.test(written)
      ? `https://${written}`
      : written;
  if (address.startsWith('\\') || !URL.canParse(address, base)) return undefined;
  const url = new URL(address, base);
  if (!/^https?:$/.test(url.protocol)) return undefined;
  url.username = url.password = '';
  return /^https?:\/\/[^\s\\"<>@]+$/.test(address) ? address : url.href;
}

// Browsers drop control characters from an address and read a backslash as a slash, so either could hide a scheme or a host.
function relativePath(written: string): string | undefined {
  const path = written.replaceAll('\\', '/');
  return SCHEME.test(path) || path.startsWith('//') || /\p{Cc}/u.test(path) ? undefined : path;
}

/** A photo's http(s) address, or its path relative to the file. */
export function readImage(written: string, at: number, { report, settings }: Job): string | undefined {
  const address = written.trim();
  if (!address) return undefined;
  const base = address.startsWith('/') ? settings.shopUrl : undefined;
  const image = webAddress(address, base) ?? relativePath(address);
  if (!image) report.warn(at, 'photo dropped, as it is not a web address or a relative path', address);
  return image;
}

/** A product's http(s) address. A relative one is completed from the shop's address, if that is given. */
export function readLink(written: string, at: number, { report, settings }: Job): string | undefined {
  const address = written.trim();
  if (!address) return undefined;
  const link = webAddress(address, settings.shopUrl && `${settings.shopUrl}/`) ?? relativePath(address);
  if (!link) report.warn(at, 'link dropped, as it is not a web address', address);
  else if (!SCHEME.test(link))
    report.notes.add("Some links are relative. Give the shop's address (--shop-url) to complete them.");
  return link;
}

/** The link of a product whose export holds none. */
export function linkInShop(path: string, { report, settings }: Job): string | undefined {
  if (settings.shopUrl) return settings.shopUrl + path;
  report.notes.add("This export holds no links. Give the shop's address (--shop-url) to make them.");
  return undefined;
}

/** Half of a surrogate pair would make `encodeURIComponent` throw. */
export const pathSegment = (text: string): string => encodeURIComponent(text.replace(/\p{Cs}/gu, ''));
