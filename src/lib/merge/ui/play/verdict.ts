// What is said of a finished game: its title, its seal, and a line or two.
import { shortDay } from '$lib/i18n/dates';
import { landsText } from '$lib/i18n/lands';
import { talkText } from '$lib/i18n/merge-talk';
import { piecesText } from '$lib/i18n/pieces';
import { dailyStreak, firstTryScore, ofAnotherDay } from '../../controller/daily';
import type { FinishedGame } from '../../controller/game-store.svelte';
import { purchasesIn } from '../../controller/moves';
import { bestScore, piecesMade } from '../../controller/parts';
import { dayOfSeed, modeOf, rulesetOf, type Game } from '../../rules';
import { landmarkProgress } from '../lands/words';

interface Verdict {
  title: string;
  lines: string[];
  seal: string;
  tone: 'vermilion' | 'indigo' | 'pine';
  festive: boolean;
}

/** The one thing most worth adding about a game of the player's own. */
function remarkOn({ game, kind, toBeat }: FinishedGame, todayWaits: boolean): string {
  const text = talkText().result;
  const rules = rulesetOf(game);
  const { mode, score } = game;
  if (ofAnotherDay(game)) return text.earlierDay(shortDay(dayOfSeed(game.seed)), todayWaits);
  if (kind === 'laterTry') return text.firstTry(firstTryScore(dayOfSeed(game.seed)));
  if (mode === 'daily') return dailyStreak() > 1 ? text.streak(dailyStreak()) : text.tomorrow;
  const landmark = rules.land?.landmark;
  if (landmark && game.board.includes(landmark)) return landsText().inVillage(piecesText().name[landmark]);
  if (landmark && !piecesMade().includes(landmark)) {
    const { have, needed } = landmarkProgress(game);
    return landsText().notRaised(piecesText().name[landmark], have, needed, landsText().land[mode].parts);
  }
  if (score > toBeat && toBeat > 0) return text.previousBest(toBeat);
  const { stars } = modeOf(rules, mode);
  const nextStar = stars.find((needed) => needed > score);
  if (nextStar) return text.toNextStar(nextStar - score);
  return score > toBeat && stars.length > 0 ? text.allStars : text.best(bestScore(mode));
}

export function verdictOn(result: FinishedGame, friend: Game | undefined, todayWaits: boolean): Verdict {
  const { result: text, brush } = talkText();
  const { game, kind, toBeat, paid } = result;
  const plain = { title: text[game.over!], seal: brush.done, tone: 'pine', festive: false } as const;
  const cheer = { tone: 'vermilion', festive: true } as const;
  const unpaid = text.unpaid(game.score);

  if (kind === 'practice') return { ...plain, lines: [unpaid] };
  if (friend) {
    const bought = purchasesIn(friend);
    const lines = [text.against(game.score, toBeat), ...(bought ? [text.theyBought(bought)] : [])];
    if (game.score === toBeat) return { ...plain, title: text.tied, lines };
    return game.score > toBeat
      ? { ...cheer, title: text.won, seal: brush.won, lines }
      : { ...plain, title: text.lost, seal: brush.lost, tone: 'indigo', lines };
  }
  const lines = [kind === 'own' ? text.earned(game.score, paid) : unpaid, remarkOn(result, todayWaits)];
  return kind === 'own' && game.score > toBeat
    ? { ...cheer, title: toBeat > 0 ? text.record(plain.title) : plain.title, seal: brush.record, lines }
    : { ...plain, lines };
}
