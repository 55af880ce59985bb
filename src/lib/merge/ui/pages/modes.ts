import { mergePagesText } from '$lib/i18n/merge-pages';
import { address } from '$lib/platform/address';
import { savedGame } from '../../controller/parts';
import { givesWay } from '../../controller/saved-table';
import { MODES, type Game, type Mode } from '../../rules';

export const modeAddress = (mode: Mode): string =>
  address(mode === 'classic' ? '/merge/play/' : `/merge/play/?mode=${mode}`);

/** What sets a mode apart, in a few words. */
export function modeLine(mode: Mode): string {
  const { steps } = MODES[mode];
  const text = mergePagesText().modeLines;
  if (mode === 'daily' || mode === 'cats') return text[mode];
  return steps === null ? text.endless : text.steps(steps);
}

export function gameUnderWay(mode: Mode): Game | undefined {
  const game = savedGame(mode);
  return game?.log && !game.over && !givesWay(game, true) ? game : undefined;
}
