/** A rectangle of cells, counted from 0 in reading order. Only those of its `field` connect. */
export interface Grid {
  readonly columns: number;
  readonly rows: number;
  readonly size: number;
  readonly field: readonly number[];
  /** For each cell, the cells of the field that share an edge with it, in reading order. */
  readonly neighbours: readonly (readonly number[])[];
  columnOf(cell: number): number;
  rowOf(cell: number): number;
  /** Rows plus columns apart. */
  distance(a: number, b: number): number;
  /** The cells of the field that hold `value`. */
  cellsOf<T>(values: readonly T[], value: T): number[];
  /** `cell`, then every cell holding `value` that connects to it, whatever `cell` itself holds. */
  groupAt<T>(values: readonly T[], cell: number, value?: T): number[];
}

export function makeGrid(columns: number, rows: number, inField: (cell: number) => boolean): Grid {
  const size = columns * rows;
  const cells = Array.from({ length: size }, (_, cell) => cell);
  const field = cells.filter(inField);
  const columnOf = (cell: number): number => cell % columns;
  const rowOf = (cell: number): number => Math.floor(cell / columns);
  const distance = (a: number, b: number): number =>
    Math.abs(rowOf(a) - rowOf(b)) + Math.abs(columnOf(a) - columnOf(b));
  const neighbours = cells.map((cell) => field.filter((other) => distance(cell, other) === 1));

  return {
    columns,
    rows,
    size,
    field,
    neighbours,
    columnOf,
    rowOf,
    distance,
    cellsOf: (values, value) => field.filter((cell) => values[cell] === value),
    groupAt(values, cell, value = values[cell]) {
      const group = [cell];
      for (const member of group) {
        for (const next of neighbours[member]) {
          if (values[next] === value && !group.includes(next)) group.push(next);
        }
      }
      return group;
    },
  };
}
