// Records a new land's golden games, once it is tuned: `npx tsx tests/unit/merge/record-land.ts pond-1`.
import { writeFileSync } from 'node:fs';
import { suggest } from '../../../src/lib/merge/bot';
import { rulesetNamed } from '../../../src/lib/merge/content';
import { startGame } from '../../../src/lib/merge/rules';
import recorded from '../../fixtures/merge-lands.json';
import { playOn, randomMove, summaryOf } from './games';
import { digest } from './golden';

/** The bot reaches the landmark. Chance shops, and fills the board. */
const PLAYERS = [suggest, suggest, suggest, randomMove(1), randomMove(2), randomMove(3)];

for (const id of process.argv.slice(2)) {
  const rules = rulesetNamed(id);
  if (!rules?.land) throw new Error(`No land is called ${id}.`);
  if (id in recorded) throw new Error(`${id} is recorded already. A retuned land needs a new id.`);
  const games = PLAYERS.map((choose, seed) => {
    const start = startGame(rules, Object.keys(rules.modes)[0], seed);
    const { log } = playOn(start, choose);
    return { seed, log, summary: summaryOf(start, log) };
  });
  recorded[id] = { rules: digest(rules), games };
}
writeFileSync('tests/fixtures/merge-lands.json', `${JSON.stringify(recorded, null, 2)}\n`);
