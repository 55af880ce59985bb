export function percentile(values, share) {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

export const median = (values) => percentile(values, 0.5);

export const percent = (share) => `${(share * 100).toFixed(1)}%`;

/** Prints rows of cells under a heading row, as a Markdown table that can go into the docs. */
export function printTable(heading, rows) {
  const lines = [heading, ...rows].map((row) => row.map(String));
  const widths = heading.map((_, column) => Math.max(3, ...lines.map((line) => line[column].length)));
  lines.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  console.log();
  for (const line of lines) console.log(`| ${line.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`);
}

/** Prints `{ target, measured, holds }` rows. A missed target fails the run. */
export function printTargets(targets) {
  printTable(
    ['Target', 'Measured', 'Holds'],
    targets.map(({ target, measured, holds }) => [target, measured, holds ? 'yes' : 'NO']),
  );
  if (targets.some(({ holds }) => !holds)) process.exitCode = 1;
}
