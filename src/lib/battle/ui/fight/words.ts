import { fightText } from '$lib/i18n/battle-fight';
import { elementsText } from '$lib/i18n/elements';
import { levelsText } from '$lib/i18n/levels';
import type { Remark } from '../../controller/playback-commentary';
import { ELEMENTS, GUARDIANS, RULES, type Placement } from '../../rules';
import { standingsOf } from './squads';
import type { Frame } from '../../worker/messages';

export const secondsOf = (ticks: number): string =>
  fightText().seconds((ticks / RULES.ticksPerSecond).toFixed(1));

/** As a lesson, a line also says what to look for. */
export function remarkLine(remark: Remark, asLesson: boolean): string {
  const text = fightText();
  if (remark.kind === 'rage') return text.rage;
  const { kind, element } = remark;
  if (kind === 'power') return text.power(levelsText().guardians[GUARDIANS[element].kind]);
  const { names } = elementsText();
  const { overcomes, feeds } = ELEMENTS[element];
  const [other, factor] = kind === 'feed' ? [feeds, RULES.fedHit] : [overcomes, RULES.onOvercome];
  return (asLesson ? text.lessons : text.remarks)[kind](names[element], names[other], factor);
}

export const standingsLine = (units: readonly Placement[], frame: Frame, names: readonly string[]): string =>
  standingsOf(units, frame)
    .map(({ percent, alive }, side) => fightText().standing(names[side], alive, percent))
    .join(' ');
