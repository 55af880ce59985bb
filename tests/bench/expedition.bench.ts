// The Expedition against the targets of docs/expedition.md. `SEEDS=40` plays fewer runs than 200, and
// `SECTIONS=skill,charms` only some of the sections.
import { ELEMENT_ORDER, fedBy, TICKS_PER_SECOND } from '../../src/lib/battle/rules/engine';
import { suggest, suggestWith } from '../../src/lib/expedition/bot';
import { newRun, RULES } from '../../src/lib/expedition/rules';
import { startRun } from '../../src/lib/expedition/rules/run';
import { greedyPlayer, playOn, randomPlayer } from '../fixtures/expedition-players';
import { charmTargets } from './expedition/charms';
import { median, percent, percentile, printTable, printTargets } from './report';

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 200) }, (_, i) => i + 1);

const runsOf = (player, start = (seed) => newRun(seed)) => SEEDS.map((seed) => playOn(start(seed), player));
const shareOf = (items, test) => items.filter(test).length / (items.length || 1);
const winsOf = (runs) => shareOf(runs, ({ over }) => over === 'won');
const within = (value, least, most) => value >= least && value <= most;

let played;
/** `suggest` at the first school and trial, which every section compares with. */
const usual = () => (played ??= runsOf(suggest));

function skill() {
  const began = process.cpuUsage();
  const runs = usual();
  const { user, system } = process.cpuUsage(began);
  const seconds = (user + system) / 1e6 / runs.length;
  const fights = runs.flatMap((run) => run.fights);
  const lost = runs.filter(({ over }) => over === 'lost');
  const days = RULES.days.map((_, i) => fights.filter(({ day }) => day === i + 1));
  printTable(
    ['Day', ...days.map((_, i) => i + 1)],
    [
      ['Fights lost, %', ...days.map((day) => Math.round(100 * shareOf(day, ({ won }) => !won)))],
      ['Runs that end', ...days.map((_, i) => lost.filter(({ day }) => day === i + 1).length)],
    ],
  );
  const [random, greedy, wins] = [runsOf(randomPlayer), runsOf(greedyPlayer), runs].map(winsOf);
  const lastDay = shareOf(lost, ({ day }) => day === RULES.days.length);
  const lengths = fights.map(({ ticks }) => ticks / TICKS_PER_SECOND);
  const [middle, long] = [median(lengths), percentile(lengths, 0.95)];
  return [
    { target: 'Random legal moves win at most 2%', measured: percent(random), holds: random <= 0.02 },
    { target: 'Greedy merging wins at most 20%', measured: percent(greedy), holds: greedy <= 0.2 },
    { target: '`suggest` wins 45–75%', measured: percent(wins), holds: within(wins, 0.45, 0.75) },
    {
      target: 'At most half of its lost runs end on the last day',
      measured: percent(lastDay),
      holds: lastDay <= 0.5,
    },
    {
      target: 'A fight lasts a median of 10–15 s',
      measured: `${middle.toFixed(1)} s`,
      holds: within(middle, 10, 15),
    },
    { target: '95% of fights are under 25 s', measured: `${long.toFixed(1)} s`, holds: long < 25 },
    {
      target: '`suggest` plays a run in about a second',
      measured: `${seconds.toFixed(2)} s`,
      holds: seconds <= 1,
    },
  ];
}

function trials() {
  const wins = RULES.trials.map((_, i) =>
    winsOf(i === 0 ? usual() : runsOf(suggest, (seed) => newRun(seed, { trial: i + 1 }))),
  );
  const falls = wins.every((share, i) => i === 0 || share < wins[i - 1]);
  return [
    {
      target: '`suggest` wins less at each trial, down to 5–25%',
      measured: wins.map(percent).join(', '),
      holds: falls && within(wins.at(-1), 0.05, 0.25),
    },
  ];
}

function schools() {
  const wins = RULES.schools.map(({ id }, i) =>
    winsOf(i === 0 ? usual() : runsOf(suggest, (seed) => newRun(seed, { school: id }))),
  );
  const mean = wins.reduce((sum, share) => sum + share) / wins.length;
  return [
    {
      target: `Each school is within 15 points of their mean, ${percent(mean)}`,
      measured: RULES.schools.map(({ id }, i) => `${id} ${percent(wins[i])}`).join(', '),
      holds: wins.every((share) => Math.abs(share - mean) <= 0.15),
    },
  ];
}

function noBetter(plans) {
  const most = winsOf(usual()) + 0.1;
  return Object.entries(plans).map(([plan, runs]) => ({
    target: `${plan}: at most ${percent(most)}, 10 points above \`suggest\``,
    measured: percent(winsOf(runs)),
    holds: winsOf(runs) <= most,
  }));
}

/** The seeds take the five elements in turn. */
const oneElement = (seed) => [ELEMENT_ORDER[seed % ELEMENT_ORDER.length]];
const twoThatFeed = (seed) => oneElement(seed).flatMap((element) => [element, fedBy(element)]);

/** Runs that are given a bag of these elements alone, for nothing. No player can have one so soon. */
function withBag(elementsOf) {
  const start = (seed) => {
    const elements = elementsOf(seed);
    const bag = Array.from({ length: 10 }, (_, i) => elements[i % elements.length]);
    const school = { ...RULES.schools[0], bag };
    return startRun({ ...RULES, schools: [school] }, { seed, school: school.id, trial: 1 });
  };
  return runsOf((run) => suggestWith(run, { elements: elementsOf(run.seed) }), start);
}

const bags = () =>
  noBetter({
    'Given a bag of one element': withBag(oneElement),
    'Given a bag of two that feed': withBag(twoThatFeed),
    'Given an even bag of all five': withBag(() => ELEMENT_ORDER),
  });

const withHabits = (habitsOf) => runsOf((run) => suggestWith(run, habitsOf(run)));

const dull = () =>
  noBetter({
    'Shopping towards one element': withHabits(({ seed }) => ({ elements: oneElement(seed) })),
    'Shopping towards two that feed': withHabits(({ seed }) => ({ elements: twoThatFeed(seed) })),
    'Never moving a unit': withHabits(() => ({ neverMoves: true })),
    'Never buying': withHabits(() => ({ neverBuys: true })),
    'Shopping for its first charm three times': withHabits(({ trigrams: [below, above] }) =>
      below && above ? { charm: { below, above } } : {},
    ),
    'Shopping for fire over mountain three times': withHabits(() => ({
      charm: { below: 'mountain', above: 'fire' },
    })),
  });

const foes = () =>
  noBetter({
    'Always the easier foe': withHabits(() => ({ foe: 0 })),
    'Always the harder foe': withHabits(() => ({ foe: 1 })),
  });

const SECTIONS = { skill, trials, schools, bags, dull, foes, charms: () => charmTargets(SEEDS) };

export default function bench() {
  const asked = process.env.SECTIONS?.split(',') ?? Object.keys(SECTIONS);
  if (SEEDS.length === 0) throw new RangeError('SEEDS must be a whole number above 0');
  if (!asked.every((name) => Object.hasOwn(SECTIONS, name)))
    throw new RangeError(`SECTIONS must be among ${Object.keys(SECTIONS).join(', ')}`);
  console.log(`${RULES.id}, seeds 1–${SEEDS.length}`);
  printTargets(asked.flatMap((name) => SECTIONS[name]()));
}
