import { isObject, type JsonObject } from '../values/json.ts';

const WRAPPER =
  /^(?:products?|items|data|results?|records|rows|entries|catalog(?:ue)?|listings|hits|edges|nodes|value)$/i;
const NAMING = /^(?:parent_asin|handle|sku|price|(?:product|item)?[ _]?(?:title|name))$/i;

/** Linked data says what it is, and its reader finds the products inside. */
const isNamed = (value: JsonObject) =>
  '@context' in value || '@graph' in value || Object.keys(value).some((key) => NAMING.test(key));
const holdsObjects = (value: unknown) => isObject(value) || (Array.isArray(value) && value.some(isObject));

/** `[["name", "price"], ["Mug", 5]]`, as a spreadsheet's API gives it. */
function fromGrid([header, ...rows]: unknown[][]): JsonObject[] {
  return rows.map((row) => Object.fromEntries(header.map((name, index) => [String(name), row[index]])));
}

function wrapped(value: JsonObject): unknown {
  const keys = Object.keys(value);
  if (Array.isArray(value.products) && !('parent_asin' in value) && !('price' in value))
    return value.products;
  if (isNamed(value)) return undefined;
  const usual = keys.filter((key) => WRAPPER.test(key) && (holdsObjects(value[key]) || keys.length === 1));
  const known = usual.find((key) => Array.isArray(value[key])) ?? (keys.length <= 4 ? usual[0] : undefined);
  if (known) return typeof value[known] === 'object' ? value[known] : undefined;
  const members = Object.entries(value);
  if (members.length > 1 && members.every(([, member]) => isObject(member) && isNamed(member))) {
    return members.map(([id, member]) => ({ id, ...(member as JsonObject) }));
  }
  const lists = Object.values(value).filter(
    (member): member is unknown[] =>
      Array.isArray(member) && member.some((one) => isObject(one) && isNamed(one)),
  );
  return lists.length > 0 ? lists.flat() : undefined;
}

/** The records of a document, from inside whatever an API wrapped them in: `{products: []}`, `{data: {items: []}}`. */
export function recordsIn(document: unknown): unknown[] {
  if (Array.isArray(document)) {
    if (document.length > 1 && document.every(Array.isArray)) {
      return document[0].every((name) => typeof name === 'string') ? fromGrid(document) : document.flat();
    }
    return document.flatMap((member: unknown) => {
      if (!isObject(member) || isNamed(member)) return [member];
      const inner =
        member.node ?? member.products ?? (Object.keys(member).length === 1 ? member.product : undefined);
      return holdsObjects(inner) ? inner : [member];
    });
  }
  const inner = isObject(document) ? wrapped(document) : undefined;
  return inner === undefined || inner === null ? [document] : recordsIn(inner);
}
