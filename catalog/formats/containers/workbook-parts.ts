import sax from 'sax';
import { WinnowError } from '../../../src/common/errors.ts';

export type Attributes = Partial<Record<string, string>>;
export type Parts = ReadonlyMap<string, Uint8Array>;

export const isOn = (flag: string | undefined): boolean => flag === '1' || flag === 'true';
export const damaged = (what: string) => new WinnowError(`The workbook is damaged: ${what}. Save it again.`);

/** Visits each element of a part as it closes, with its parent's name. Names have no prefixes. */
export function walk(
  parts: Parts,
  path: string,
  visit: (name: string, attributes: Attributes, text: string, parent: string | undefined) => void,
): void {
  const local = (name: string) => name.slice(name.indexOf(':') + 1);
  const open: { name: string; attributes: Attributes }[] = [];
  const parser = sax.parser(true, { position: false });
  let text = '';
  parser.onerror = () => {
    throw damaged(`${path} is not valid XML`);
  };
  parser.onopentag = ({ name, attributes }) => {
    const named = Object.entries(attributes as Attributes).map(([key, value]) => [local(key), value]);
    open.push({ name: local(name), attributes: Object.fromEntries(named) as Attributes });
    text = '';
  };
  parser.ontext = parser.oncdata = (piece) => void (text += piece);
  parser.onclosetag = () => {
    const { name, attributes } = open.pop()!;
    visit(name, attributes, text, open.at(-1)?.name);
  };
  if (parts.has(path)) parser.write(new TextDecoder().decode(parts.get(path))).close();
}

/** What a part refers to, by id: another part's path, or an address outside the workbook. */
export function relationsOf(
  parts: Parts,
  path: string,
): Map<string | undefined, { type: string; target: string }> {
  const relations = new Map<string | undefined, { type: string; target: string }>();
  const folder = path.replace(/[^/]*$/, '');
  walk(parts, path.replace(/[^/]*$/, '_rels/$&.rels'), (_, { Id, Type = '', Target = '', TargetMode }) => {
    const inside = Target.startsWith('/') ? Target.slice(1) : folder + Target;
    if (Id)
      relations.set(Id, {
        type: Type.replace(/.*\//, ''),
        target: TargetMode === 'External' ? Target : inside,
      });
  });
  return relations;
}

/** Excel writes a control character, such as a carriage return, as `_x000D_`. */
export function unescaped(text: string): string {
  return text
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\r\n?/g, '\n');
}
