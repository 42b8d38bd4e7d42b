import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { build, type Plugin } from 'vite';
import { inPackage, PACKAGE_ROOT } from '../../cli/package/root.ts';
import { PACKAGE_BUILD } from './programs.ts';

const ENTRIES = { index: inPackage('src/index.ts'), catalog: inPackage('catalog/index.ts') };
const OUT = inPackage('dist', 'library');
const SQL_JS = 'sql.js/dist/sql-wasm.js';

/** One SQLite for Node and browsers alike: it is handed its WebAssembly, so it needs none of its code for Node. */
function portableSqlite(): Plugin {
  const embedded = path.join(import.meta.dirname, 'embedded-sqlite.js');
  return {
    name: 'winnow:portable-sqlite',
    enforce: 'pre',
    resolveId: (name, importer) => (name === SQL_JS && importer?.endsWith('.ts') ? embedded : null),
    transform: (code, id) =>
      id.endsWith(SQL_JS)
        ? code.replace('"object"==typeof process', 'false').replace(/require\("\w+"\)/g, 'null')
        : null,
  };
}

/** The functions that the entry points offer. The others would bring in the types of the whole engine. */
const OFFERED = ['openShop', 'buildCatalog'];

function withoutInnerFunctions(declarations: string): string {
  const { statements } = ts.createSourceFile('types.d.ts', declarations, ts.ScriptTarget.Latest, true);
  const isWanted = (name: string) => OFFERED.includes(name) || declarations.includes(`typeof ${name}`);
  const kept = statements.filter((each) => !ts.isFunctionDeclaration(each) || isWanted(each.name!.text));
  const wordsOf = (node: ts.Node | undefined) => node?.getText().match(/\w+/g) ?? [];
  const used = new Set(kept.filter((each) => !ts.isImportDeclaration(each)).flatMap(wordsOf));
  const isNeeded = (each: ts.Statement) =>
    !ts.isImportDeclaration(each) ||
    wordsOf(each.importClause).some((word) => word !== 'type' && used.has(word));
  return `${kept
    .filter(isNeeded)
    .map((each) => each.getFullText())
    .join('')}\nexport {};\n`;
}

/** Writes the declarations of the entry points, and of only those files that they lead to. */
function writeTypes(): void {
  const { config } = ts.readConfigFile(inPackage('tsconfig.base.json'), ts.sys.readFile);
  const program = ts.createProgram(Object.values(ENTRIES), {
    ...ts.convertCompilerOptionsFromJson(config.compilerOptions, PACKAGE_ROOT).options,
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    stripInternal: true,
    rootDir: PACKAGE_ROOT,
    outDir: path.join(OUT, 'types'),
  });
  const files = new Set(Object.values(ENTRIES));
  for (const file of files) {
    program.emit(program.getSourceFile(file), (target, declarations) => {
      const text = withoutInnerFunctions(declarations);
      for (const [, name] of text.matchAll(/['"](\.[^'"]+\.ts)['"]/g))
        files.add(path.resolve(path.dirname(file), name));
      fs.mkdirSync(path.dirname(target), { recursive: true });
      fs.writeFileSync(target, text.replace(/(['"]\.[^'"]+)\.ts(?=['"])/g, '$1.js'));
    });
  }
}

export async function buildLibrary(): Promise<void> {
  const { dependencies } = JSON.parse(fs.readFileSync(inPackage('package.json'), 'utf8')) as {
    dependencies: object;
  };
  // Left to Node, these two would load its own modules.
  const installed = Object.keys(dependencies).filter((name) => name !== 'sql.js' && name !== 'fflate');
  await build({
    ...PACKAGE_BUILD,
    plugins: [portableSqlite()],
    build: {
      lib: { entry: ENTRIES, formats: ['es'] },
      outDir: OUT,
      target: 'es2023',
      minify: false,
      rolldownOptions: {
        external: (id) => installed.some((name) => id === name || id.startsWith(`${name}/`)),
      },
    },
  });
  writeTypes();
}
