// What the Expedition's things are called in the player's language, with their numbers from the live tables.
import { elementsText } from '$lib/i18n/elements';
import { expeditionText } from '$lib/i18n/expedition';
import { marketText } from '$lib/i18n/expedition-market';
import { language } from '$lib/i18n/language.svelte';
import {
  slotsOf,
  charmNumbers,
  elementOf,
  hexagramOf,
  rankOf,
  rulesOf,
  TRIGRAM_SIGNS,
  type Run,
} from '../rules';
import type { Charm, Piece, School, Start, Trial, Trigram } from '../rules';

type Named = Pick<Start, 'ruleset'>;

const written = ({ name, traditional }: { name: string; traditional: string }): string =>
  language.current === 'zh-Hant' ? traditional : name;

/** Its Chinese name alone, such as 屯. */
const charmGlyph = (charm: Charm): string => written(hexagramOf(charm));

export const charmName = (charm: Charm): string =>
  expeditionText().hexagram(charmGlyph(charm), hexagramOf(charm).meaning);

/** Its shortest name that the player can read. */
export const charmLabel = (charm: Charm): string =>
  expeditionText().hexagramLabel(charmGlyph(charm), hexagramOf(charm).meaning);

export const trigramName = (trigram: Trigram): string =>
  expeditionText().trigram(written(TRIGRAM_SIGNS[trigram]), expeditionText().trigrams[trigram]);

/** When a charm fires with this trigram below. */
export const whenOf = (named: Named, below: Trigram): string =>
  expeditionText().when[below](charmNumbers(named, { below, above: below }).every);

export function charmSentence(named: Named, charm: Charm): string {
  const { sentence, what } = expeditionText();
  return sentence(whenOf(named, charm.below), what[charm.above](charmNumbers(named, charm).amount));
}

export function pieceName(named: Named, piece: Piece): string {
  const t = expeditionText();
  if (piece === 'rainbow') return t.rainbow;
  const [element, rank] = [elementOf(piece), rankOf(piece)];
  const kinds: Record<string, string> = elementsText().kinds;
  const kind = kinds[rulesOf(named).roles[element][rank - 1].drawnAs];
  if (!kind) return t.spirit(elementsText().names[element]);
  return rank === 3 ? t.master(kind) : kind;
}

export function schoolLine({ id, freeRestocks, freeMoves, readyDiscount, ability }: School): string {
  const action = ability?.then.does[0];
  const percent = action && 'amount' in action ? Math.round(action.amount * 1000) / 10 : 0;
  return expeditionText().schools[id].line(freeRestocks ?? freeMoves ?? readyDiscount ?? percent);
}

/** The hardship that a trial adds to the one before it. Trials count from 1. */
export function trialLine(named: Named, trial: number): string {
  const [now, before]: (Trial | undefined)[] = [1, 2].map((back) => rulesOf(named).trials[trial - back]);
  const percent = (factor: number): number => Math.round(100 * (factor - 1));
  const amounts = (t: Trial): number[] => [
    t.lanterns,
    t.surcharge,
    percent(t.guardianMight),
    percent(t.foeWorth),
    t.foeCharms,
  ];
  const added = amounts(now!).find((amount, i) => !before || amount !== amounts(before)[i]);
  return expeditionText().trials[now!.id].line(added!);
}

/** A half of a slot, or a place in the pouch. */
export function socketName(run: Run, socket: number): string {
  const text = marketText().sockets;
  const firstSpare = 2 * slotsOf(run).length;
  if (socket >= firstSpare) return text.spareAt(socket - firstSpare + 1);
  return (socket % 2 ? text.above : text.below)((socket >> 1) + 1);
}
