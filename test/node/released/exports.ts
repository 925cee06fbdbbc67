import path from 'node:path';
import ts from 'typescript';

/** The names that a TypeScript module exports, types included. */
export function exportsOf(file) {
  const options = { module: ts.ModuleKind.NodeNext, noLib: true, types: [] };
  const program = ts.createProgram([path.resolve(file)], options);
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(path.resolve(file)));
  return checker.getExportsOfModule(module).map(({ name }) => name);
}
