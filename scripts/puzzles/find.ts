// Prints graded candidates, one to a line: `npm run puzzles -- THEME STEPS TRIES [TOOLS] [SEED]`.
import { candidates } from './candidates';
import { THEMES } from './invent';

const [name, steps, tries, tools, seed = 1] = process.argv.slice(2);
const theme = THEMES.find((known) => known === name);
if (!theme || !(Number(steps) >= 2 && Number(tries) >= 1)) {
  console.error(`Usage: npm run puzzles -- ${THEMES.join('|')} STEPS TRIES [any of b, r, c] [SEED]`);
  process.exit(2);
}
for (const found of candidates(theme, Number(steps), Number(tries), tools, Number(seed)))
  console.log(JSON.stringify(found));
