const brush: Record<string, string> = {
  2: 'Bush',
  3: 'Tree',
  4: 'House',
  5: 'Manor',
  6: 'Pavilion',
  7: 'Palace',
  8: 'Sky palace',
  s: 'Shrine',
  t: 'Temple',
  l: 'Lucky cat',
};

export default {
  /** The pieces that a merge can make, whose names a seal stamps. */
  brush,
  name: {
    ...brush,
    1: 'Sprout',
    c: 'Cat',
    g: 'Grave',
    x: 'Stone',
    b: 'Bomb',
    r: 'Rainbow',
    '.': 'Empty',
  } as Record<string, string>,
  plate: 'Plate',
  cell: (row: number, column: number): string => `Row ${row}, column ${column}`,
  mode: {
    classic: 'Classic',
    endless: 'Endless',
    daily: 'Daily',
    cats: 'Cats',
    practice: 'Practice',
  } as Record<string, string>,
};
