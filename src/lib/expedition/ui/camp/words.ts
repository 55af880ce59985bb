// What the camp says of a unit, a step and a hint.
import { fedBy, overcomeBy, type Element } from '$lib/battle/rules/engine';
import { elementName } from '$lib/battle/ui/words';
import { expeditionText } from '$lib/i18n/expedition';
import { dayText } from '$lib/i18n/expedition-day';
import type { Advice } from '../../controller/hints.svelte';
import { arcsOf, elementOf, foesOf, kindFor, rulesOf } from '../../rules';
import type { Preview, Run, RunEvent, Unit } from '../../rules';
import { pieceName, socketName, trigramName } from '../names';

/** The names of an arc's feeder, and of whom it feeds. */
export const pairOf = (arc: Element): [string, string] => [elementName(arc), elementName(fedBy(arc))];

/** A cell's row and column, from 1. */
export function placeOf(run: Run, cell: number): [number, number] {
  const { columns } = rulesOf(run).camp;
  return [Math.floor(cell / columns) + 1, (cell % columns) + 1];
}

export const ringPercent = (run: Run, arcs = arcsOf(run)): number =>
  Math.round(100 * arcs.length * rulesOf(run).arcHealth);

/** Empty for a plain spirit. */
export const trickOf = (run: Run, unit: Unit): string => dayText().tricks[kindFor(run, unit).drawnAs!] ?? '';

export const sentences = (...lines: (string | false | undefined)[]): string =>
  lines.filter(Boolean).join(dayText().gap);

export function unitLine(run: Run, unit: Unit): string {
  const element = elementOf(unit);
  const cycles = dayText().cycles(elementName(fedBy(element)), elementName(overcomeBy(element)));
  return dayText().unit(pieceName(run, unit), trickOf(run, unit) || cycles);
}

/** Empty for a step that only fills a cell. */
export function previewLine(run: Run, { merges, lit, darkened, feeds }: Preview): string {
  const text = dayText().preview;
  return sentences(
    merges.length > 0 && text.merge(pieceName(run, merges.at(-1)!.into)),
    lit.length > 0 ? text.lights(...pairOf(lit[0])) : feeds.length > 0 && text.feeds(...pairOf(feeds[0].arc)),
    darkened.length > 0 && text.darkens,
  );
}

/** The one thing most worth saying of a move, if anything is. */
export function newsLine(run: Run, events: RunEvent[]): string | undefined {
  const text = dayText().news;
  const merged = events.filter((event) => event.type === 'merged').at(-1);
  if (merged) return text.merged(pieceName(run, merged.into), trickOf(run, merged.into));
  for (const event of events) {
    if (event.type === 'sentHome') return text.sentHome(pieceName(run, event.unit), event.bagua);
    if (event.type === 'undone') return text.undone;
    if (event.type === 'arcLit') return text.lit(...pairOf(event.arc), ringPercent(run));
    if (event.type === 'dawn' && event.again) return text.again;
  }
  return events.some(({ type }) => type === 'arcDark') ? text.dark(ringPercent(run)) : undefined;
}

export function promptLine(run: Run): string {
  const text = dayText().prompt;
  if (run.steps === 0) return run.freeMoves > 0 ? text.freeMove : text.fight;
  return run.camp.includes(null) ? text.place(pieceName(run, run.hand), run.steps) : text.full;
}

export function hintLine(run: Run, advice: Advice): string {
  const text = dayText().hints;
  if (typeof advice === 'string') return text[advice];
  const nameOn = (cell: number): string => pieceName(run, run.camp[cell]!);
  switch (advice.type) {
    case 'place':
      return text.place(...placeOf(run, advice.cell));
    case 'move':
      return text.move(nameOn(advice.from), ...placeOf(run, advice.to));
    case 'sendHome':
      return text.sendHome(nameOn(advice.cell));
    case 'choose':
      return text.choose(expeditionText().formations[foesOf(run)[advice.foe].formation]);
    case 'plate':
      return run.plate ? text.swap : text.plate;
    case 'arrange':
      return text.arrange(trigramName(run.trigrams[advice.from]!), socketName(run, advice.to));
    default:
      return text.fight;
  }
}
