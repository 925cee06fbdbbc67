export type Row = Record<string, string>;

/** Prints rows of like keys as a Markdown table, ready to paste into the docs. */
export function printTable(rows: readonly Row[]): void {
  const headings = Object.keys(rows[0]);
  const lines = [headings, ...rows.map((row) => Object.values(row))];
  const widths = headings.map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  lines.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  for (const line of lines) {
    console.log(`| ${line.map((text, column) => text.padEnd(widths[column])).join(' | ')} |`);
  }
  console.log();
}
