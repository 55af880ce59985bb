/** A place in percent of its box. */
type Spot = [x: number, y: number];

interface Road {
  path: string;
  stops: Spot[];
  /** Where scenery stands clear of the road: a large and a small prop for each stop. */
  props: Spot[];
}

/** One region's part of the road, which `starts` at the first signboard and `ends` at the last stop. */
interface Stretch {
  flipped: boolean;
  starts: boolean;
  ends: boolean;
}

const STOPS_SWAY = 24;

/** On a phone the road comes down from under the signboard, swaying from side to side. */
export function tallRoad(count: number, { flipped, starts, ends }: Stretch): Road {
  const step = 100 / (count + 0.7);
  const side = (nth: number): number => ((nth % 2 === 1) === flipped ? -1 : 1);
  const stops = Array.from({ length: count }, (_, nth): Spot => [
    50 + STOPS_SWAY * side(nth),
    step * (nth + 0.72),
  ]);
  let last: Spot = [50, -8];
  const bends = (ends ? stops : [...stops, [50, 101] as Spot]).map((stop) => {
    const [x, y] = last;
    const reach = (stop[1] - y) * 0.7;
    last = stop;
    return `C${x} ${y + reach} ${stop[0]} ${stop[1] - reach} ${stop}`;
  });
  return {
    path: `M50 ${starts ? -8 : -100}V-8${bends.join('')}`,
    stops,
    props: stops.flatMap(([, y], nth): Spot[] => [
      [50 - 41 * side(nth), y + step * (nth === count - 1 ? 0.3 : -0.15)],
      [50 + 44 * side(nth), y - step * 0.1],
    ]),
  };
}

/** On a wide screen it crosses each region, turning back at the end of it. */
export function wideRoad(count: number, { flipped, starts, ends }: Stretch): Road {
  const [entry, exit] = [14, 86];
  const across = (x: number): number => (flipped ? 100 - x : x);
  const step = (exit - 36) / (count - 1);
  const stops = Array.from({ length: count }, (_, nth): Spot => [
    across(exit - step * (count - 1 - nth)),
    (count - nth) % 2 ? 46 : 62,
  ]);
  let last: Spot = [across(entry), 55];
  const bends = stops.map((stop) => {
    const middle = (last[0] + stop[0]) / 2;
    const bend = `C${middle} ${last[1]} ${middle} ${stop[1]} ${stop}`;
    last = stop;
    return bend;
  });
  const onward = `C${across(99)} 46 ${across(99)} 84 ${across(91)} 88Q${across(exit)} 90 ${across(exit)} 101`;
  return {
    path: `M${across(entry)} ${starts ? 55 : -1}V55${bends.join('')}${ends ? '' : onward}`,
    stops,
    props: stops.flatMap(([x, y], nth): Spot[] => [
      nth === count - 1 ? [across(22), 17] : [x, y > 50 ? 24 : 86],
      [x + (flipped ? 8 : -8), y > 50 ? 92 : 18],
    ]),
  };
}
