// Searches a level for its two stored line-ups, and prints them as rows: `npx tsx tests/bench/campaign/line-ups.ts 7`.
import { levelOf } from '../../../src/lib/battle/campaign';
import { armyCost } from '../../../src/lib/battle/rules/engine';
import { chanceFor } from '../../../src/lib/core/chance';
import { solve } from './solver';

const [id, fights = 3000] = process.argv.slice(2).map(Number);
const level = levelOf(id, 2);
const searches = { 'known-wins.ts': { from: level.knownWin }, 'battle-feats.ts': { feat: level.feat } };

for (const [file, search] of Object.entries(searches)) {
  const { army } = solve(chanceFor(id, file), level, { ...search, fights });
  const row = {};
  for (const { element, kind = element, x, y } of army ?? []) (row[kind] ??= []).push([x, y]);
  console.log(
    army
      ? `For ${file}, at ${armyCost(level.ruleset, army)} bagua:\n  ${id}: ${JSON.stringify(row)},`
      : `Nothing for ${file} in ${fights} fights. Give a larger number after the level's.`,
  );
}
