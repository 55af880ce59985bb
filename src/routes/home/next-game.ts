// What the home screen's one big button opens. Reactive, like `save.read`.
import { levelReached, starsEarned } from '$lib/battle/campaign';
import { FIGHT, savedCampaign } from '$lib/battle/controller/parts';
import { levelAddress } from '$lib/battle/ui/addresses';
import { RECORDS, runUnderWay } from '$lib/expedition/controller/parts';
import { playAddress } from '$lib/expedition/ui/addresses';
import { appText } from '$lib/i18n/app';
import { homeText } from '$lib/i18n/home';
import { piecesText } from '$lib/i18n/pieces';
import { ALL_MODES } from '$lib/merge/content';
import { GameStore } from '$lib/merge/controller/game-store.svelte';
import { piecesMade } from '$lib/merge/controller/parts';
import { MAIN_MODE, modeAddress } from '$lib/merge/ui/addresses';
import { address, paramOf } from '$lib/platform/address';
import { lastPlayed } from '$lib/platform/in-play.svelte';
import { PURSE } from '$lib/save/part';
import { save } from '$lib/save/save.svelte';

export interface NextGame {
  href: string;
  resumes: boolean;
  name: string;
  detail: string;
}

/** A place to play, and what is waiting there. Only those that are asked rebuild their game. */
interface Place {
  href: string;
  waiting(): (Omit<NextGame, 'resumes' | 'href'> & { href?: string }) | undefined;
}

export const hasPlayed = (): boolean =>
  piecesMade().length > 0 ||
  save.read(PURSE) > 0 ||
  !!save.read(FIGHT) ||
  !!runUnderWay('own') ||
  Object.keys(save.read(RECORDS)).length > 0;

function places(): Place[] {
  const [text, names] = [homeText(), appText().brush];
  const runs = (['own', 'daily'] as const).map((mode) => ({
    href: playAddress(mode),
    waiting() {
      const run = runUnderWay(mode);
      return run && { name: mode === 'own' ? names.expedition : text.dailyRun, detail: text.day(run.day) };
    },
  }));
  const boards = ALL_MODES.map((mode) => ({
    href: modeAddress(mode),
    waiting() {
      const game = new GameStore(mode).underWay;
      const name = mode === MAIN_MODE ? names.merge : piecesText().mode[mode];
      return game && { name, detail: text.points(game.score) };
    },
  }));
  const campaign = {
    href: address('/battle/play/'),
    waiting() {
      const [fight, progress] = [save.read(FIGHT), savedCampaign()];
      const level =
        fight?.counted === false ? fight.level : starsEarned(progress) > 0 && levelReached(progress);
      return level ? { href: levelAddress(level), name: names.battle, detail: text.level(level) } : undefined;
    },
  };
  return [...runs, ...boards, campaign];
}

function placeKey(href: string): string {
  const url = new URL(href, location.href);
  return `${url.pathname} ${paramOf(url, 'mode') ?? ''}`;
}

/** The game last played if it is still under way, or else any that is, or else a new village. */
export function nextGame(): NextGame {
  const last = lastPlayed();
  const wasLast = ({ href }: Place): number => +(!!last && placeKey(href) === placeKey(last));
  for (const { href, waiting } of places().sort((a, b) => wasLast(b) - wasLast(a))) {
    const found = waiting();
    if (found) return { href, resumes: true, ...found };
  }
  return {
    href: modeAddress(MAIN_MODE),
    resumes: false,
    name: appText().brush.merge,
    detail: homeText().firstGame,
  };
}
