// What each building opens, gathered from the games' content, which names the buildings.
import { RULES } from '$lib/expedition/content';
import { schoolsAddress } from '$lib/expedition/ui/addresses';
import { expeditionText } from '$lib/i18n/expedition';
import { landsText } from '$lib/i18n/lands';
import { piecesText } from '$lib/i18n/pieces';
import { puzzlesText } from '$lib/i18n/puzzles';
import { villageText } from '$lib/i18n/village';
import { LANDS, LOOKS } from '$lib/merge/content/lands';
import { chooseLook } from '$lib/merge/controller/places';
import { BOOKS } from '$lib/merge/puzzles';
import { MAIN_MODE, modeAddress } from '$lib/merge/ui/addresses';
import { bookAddress } from '$lib/merge/ui/puzzles/addresses';
import type { Building } from '$lib/village/buildings';
import type { Opening, Openings } from '$lib/village/openings';

type Kind = NonNullable<Building['opens']>;

function opening(kind: Kind, name: string, href: string, onclick?: () => void): Opening {
  const { line, word, go } = villageText().opens[kind];
  return { line: line(name), word, go, href, onclick };
}

export const openings = (): Openings =>
  Object.fromEntries([
    ...LANDS.map(({ modes, land }) => {
      const [mode] = Object.keys(modes);
      return [land!.opensWith, opening('land', piecesText().mode[mode], modeAddress(mode))];
    }),
    ...BOOKS.filter(({ opensWith }) => opensWith).map(({ id, opensWith }) => [
      opensWith,
      opening('book', puzzlesText().books[id], bookAddress(id)),
    ]),
    ...RULES.schools
      .filter(({ opensWith }) => opensWith)
      .map(({ id, opensWith }) => [
        opensWith,
        opening('school', expeditionText().schools[id].name, schoolsAddress(id)),
      ]),
    ...Object.entries(LOOKS).map(([look, { opensWith }]) => [
      opensWith,
      opening('look', landsText().look.names[look], modeAddress(MAIN_MODE), () => chooseLook(look)),
    ]),
  ]);
