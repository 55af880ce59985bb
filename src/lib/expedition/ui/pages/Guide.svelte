<!-- @component How to play, in pictures. Every number and unit comes from the rules' own tables. -->
<script lang="ts">
  import { ELEMENT_ORDER, type Element } from '$lib/battle/rules/engine';
  import { DRAWINGS } from '$lib/battle/stage/drawings';
  import { SCENES, type SketchContent } from '$lib/battle/ui/pages/scenes';
  import Sketch from '$lib/battle/ui/pages/Sketch.svelte';
  import Topic from '$lib/battle/ui/pages/Topic.svelte';
  import Wheel from '$lib/battle/ui/pages/Wheel.svelte';
  import { elementsText } from '$lib/i18n/elements';
  import { expeditionText } from '$lib/i18n/expedition';
  import { marketText } from '$lib/i18n/expedition-market';
  import { pagesText } from '$lib/i18n/expedition-pages';
  import Drawing from '$lib/ui/Drawing.svelte';
  import { kindFor, newRun, RANKS, RULES, TRIGRAMS, unitOf, type Ware } from '../../rules';
  import CharmCard from '../charms/CharmCard.svelte';
  import TrigramTile from '../charms/TrigramTile.svelte';
  import { wareArt, wareName } from '../market/wares';
  import { pieceName, trigramName, whenOf } from '../names';
  import { pieceArt } from '../piece-art';
  import RoadMap from '../road/RoadMap.svelte';

  const run = newRun(0);
  const { days, pay, numbers, ranks, market } = RULES;
  const guardianDays = days.flatMap(({ guardian }, i) => (guardian ? i + 1 : []));
  const more = (factor: number): number => Math.round(100 * (factor - 1));

  const arrow = (x: number): string =>
    `<path d="M${x} 104h34m-14-14 14 14-14 14" stroke="var(--vermilion)" stroke-width="8"/>`;
  const PICTURES: Record<string, SketchContent> = {
    steps: {
      under: `<ellipse cx="250" cy="140" rx="44" ry="18" stroke-dasharray="4 12"/>${arrow(150)}`,
      figures: [['water', 80, 150, 104]],
    },
    merge: {
      under: arrow(160),
      figures: [
        ['fire', 46, 94, 70],
        ['fire', 46, 172, 70],
        ['fire', 116, 172, 70],
        [RULES.roles.fire[1].drawnAs, 256, 156, 116],
      ],
    },
    feed: SCENES.marks.feed,
    overcome: SCENES.steps.fight,
  };
  const WARES: Ware[] = [
    { type: 'trigram', trigram: 'thunder' },
    { type: 'spirit', element: 'wood' },
    { type: 'ready', unit: 'earth-2' },
    ...(['rainbow', 'thin', 'step', 'lantern'] as const).map((type) => ({ type })),
  ];

  const words = $derived(expeditionText());
  const text = $derived(pagesText().guide);
  const { lines, reading } = $derived(marketText());
  const roles: Record<string, string> = $derived(elementsText().roles);
  const camp = $derived({
    steps: text.camp.steps(days[0].steps, days[1].steps),
    merge: text.camp.merge(pay.extraMember),
    feed: text.camp.feed(more(numbers.fedHit), more(1 + RULES.arcHealth)),
    overcome: text.camp.overcome(more(numbers.onOvercome)),
  });
  let chosen = $state<Element>(ELEMENT_ORDER[0]);
</script>

<Topic title={text.road.title} least="17rem">
  <RoadMap {run} />
  <div class="stack middle">
    <p>{text.road.line(days.length, run.lanterns)}</p>
    <p>{text.road.foes(pay.easier, pay.harder, pay.loss)}</p>
    <p>{text.road.guardians(guardianDays, RULES.foes.notice)}</p>
  </div>
</Topic>

<Topic title={text.camp.title} least="13rem">
  {#each Object.entries(camp) as [topic, caption] (topic)}
    <Sketch scene={PICTURES[topic]} title={text.camp.names[topic as keyof typeof camp]} {caption} />
  {/each}
</Topic>

<Topic title={text.ranks.title} least="17rem">
  <Wheel bind:chosen />
  <div class="stack middle">
    <ol aria-live="polite">
      {#each RANKS as rank (rank)}
        {const unit = $derived(unitOf(chosen, rank))}
        <li>
          <Drawing svg={pieceArt(run, unit)} size="{30 + 9 * rank}px" />
          <b>{pieceName(run, unit)}</b>
          <span class="soft">×{ranks[rank - 1].might}</span>
        </li>
      {/each}
    </ol>
    <p>
      {text.ranks.line}
      <br /><b>{pieceName(run, unitOf(chosen, 2))}</b>
      {roles[kindFor(run, unitOf(chosen, 2)).drawnAs!]}
    </p>
  </div>
</Topic>

<Topic title={text.charms.title} least="17rem">
  <p class="middle">{text.charms.line(RULES.charms.slots)}</p>
  <CharmCard {run} charm={{ above: 'water', below: 'thunder' }} />
  {#each TRIGRAMS as trigram (trigram)}
    <div class="entry">
      <span class="picture"><TrigramTile {trigram} /><b>{trigramName(trigram)}</b></span>
      <p>
        <b>{reading.above}</b>
        {words.does[trigram]}<br />
        <b>{reading.below}</b>
        {whenOf(run, trigram)}
      </p>
    </div>
  {/each}
</Topic>

<Topic title={text.market.title} least="17rem">
  {#each WARES as ware (ware.type)}
    <div class="entry">
      <span class={['picture', ware.type]}><Drawing svg={wareArt(run, ware)} size="48px" /></span>
      <p><b>{wareName(run, ware)}</b> {ware.type === 'trigram' ? text.market.trigram : lines[ware.type]}</p>
      <b>
        <Drawing svg={DRAWINGS.bagua} size="18px" label={elementsText().bagua} />
        {market.prices[ware.type]}
      </b>
    </div>
  {/each}
  <p class="soft middle">{text.market.keys}</p>
</Topic>

<style>
  .middle {
    align-self: center;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(3.8rem, 1fr));
    padding: var(--space-2) 0;
    border-radius: var(--radius);
    background: var(--well);
    font-size: 0.75rem;
    line-height: 1.15;
    text-align: center;
  }

  li {
    display: grid;
    grid-template-rows: 66px 1fr auto;
    place-items: center;
    overflow-wrap: anywhere;
  }

  .entry {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
    font-size: 0.875rem;
    line-height: 1.3;
  }

  .entry p {
    flex: 1 1 7rem;
  }

  p b {
    color: var(--accent);
  }

  .picture {
    display: grid;
    justify-items: center;
    width: 72px;
    font-size: 11px;
    white-space: nowrap;
  }

  .trigram > :global(.drawing) {
    aspect-ratio: auto;
  }
</style>
