/** The address if it is http(s) or relative, otherwise null. It is judged as the browser would read it. */
export function safeAddress(address: string | null | undefined): string | null {
  if (!address?.trim()) return null;
  try {
    const { protocol } = new URL(address, 'https://shop.invalid/');
    return protocol === 'https:' || protocol === 'http:' ? address : null;
  } catch {
    return null;
  }
}
