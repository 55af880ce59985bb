import { playText } from '$lib/i18n/merge-play';
import { talkText } from '$lib/i18n/merge-talk';
import { piecesText } from '$lib/i18n/pieces';
import { announce } from '$lib/ui/announcer.svelte';
import type { Happening } from '../../controller/session.svelte';
import type { Game, GameEvent } from '../../rules';
import { cellName } from '../board/cell-name';

function sentence(event: GameEvent): string {
  const { spoken, result } = talkText();
  const { name } = piecesText();
  switch (event.kind) {
    case 'placed':
      return `${event.rainbow ? `${spoken.rainbow} ` : ''}${spoken.placed(name[event.piece], cellName(event.cell))}`;
    case 'merged':
      return spoken.merged(event.cells.length, name[event.from], name[event.into]);
    case 'buried':
      return spoken.buried(event.cells.length);
    case 'walked':
      return spoken.walked(event.walks.map(({ to }) => cellName(to)));
    case 'ended':
      return result[event.reason];
    case 'drawn':
      return '';
    default:
      return spoken[event.kind](name[event.piece]);
  }
}

/** Tells a screen reader what happened and how the game stands. The status line speaks a refusal itself. */
export function narrate(happening: Happening, game: Game): void {
  if (happening.kind === 'refused') return;
  const { spoken } = talkText();
  const news = happening.kind === 'moved' ? happening.events.map(sentence) : [spoken[happening.kind]];
  const hand = game.over ? '' : playText().hand(piecesText().name[game.hand]);
  announce([...news, spoken.standing(game.score, game.steps), hand].filter(Boolean).join(' '));
}
