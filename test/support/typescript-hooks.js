// Module hooks with which Node itself runs the sources. Vitest's own runner reaches every import through a getter, and
// tsx names every closure as it is made: either one slows the engine.
import { readFile } from 'node:fs/promises';
import { register } from 'node:module';
import { fileURLToPath } from 'node:url';

if (!import.meta.url.endsWith('?hooks')) register(`${import.meta.url}?hooks`);

export async function load(url, context, next) {
  const [, extension] = /\.(ts|json)$/.exec(new URL(url).pathname) ?? [];
  if (!extension || context.importAttributes.type) return next(url, context);
  const text = await readFile(new URL(url), 'utf8');
  const done = (source) => ({ format: 'module', source, shortCircuit: true });
  if (extension === 'json') return done(`export default JSON.parse(${JSON.stringify(text)})`);
  const { transformWithOxc } = await import('vite');
  const { code, map } = await transformWithOxc(text, fileURLToPath(url), { sourcemap: true });
  return done(
    `${code}\n//# sourceMappingURL=data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString('base64')}`,
  );
}
