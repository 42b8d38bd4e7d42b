import { WinnowError } from './errors.ts';

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

/** The text of a JSON file: UTF-8, or the UTF-16 that PowerShell writes. `name` names the file in errors. */
export function decodeJsonText(bytes: Uint8Array, name: string): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n');
  } catch (cause) {
    throw new WinnowError(`${name} is not UTF-8 text. Save it as UTF-8.`, { cause });
  }
}
