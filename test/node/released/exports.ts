import ts from 'typescript';

/** Reads these TypeScript modules, and gives the function that lists what one exports, types included. */
export function exportsAmong(files) {
  const options = { module: ts.ModuleKind.NodeNext, noLib: true, types: [] };
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  return (file) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
      .map(({ name }) => name);
}
