import { readFile } from 'node:fs/promises';
import { format, resolveConfig } from 'prettier';
import ts from 'typescript';

const QUERY = '?source';

/** `./file.ts?source` imports a file's text as JavaScript, which a reader can paste into a page. */
export const sourcePlugin = {
  name: 'source-as-javascript',
  enforce: 'pre' as const,
  async load(id: string): Promise<string | undefined> {
    if (!id.endsWith(QUERY)) return undefined;
    const file = id.slice(0, -QUERY.length);
    const { outputText } = ts.transpileModule(await readFile(file, 'utf8'), {
      compilerOptions: { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.ES2022 },
    });
    const tidied = await format(outputText, { ...(await resolveConfig(file)), parser: 'babel' });
    return `export default ${JSON.stringify(tidied)};`;
  },
};
