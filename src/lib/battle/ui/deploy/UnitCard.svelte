<!-- @component What a kind of unit costs and does. It takes its size from the font size around it. -->
<script lang="ts">
  import { playText } from '$lib/i18n/battle-play';
  import { elementsText } from '$lib/i18n/elements';
  import { grouped } from '$lib/i18n/numbers';
  import Drawing from '$lib/ui/Drawing.svelte';
  import { fedBy, overcomeBy, type UnitKind } from '../../rules/engine';
  import { drawingOf, DRAWINGS } from '../../stage/drawings';
  import '../art-edge.css';
  import { abilityWords, kindName } from '../words';

  /** A `flat` card is a strip, for where it lies over the floor. A `free` one shows no price. */
  let { kind, flat, free }: { kind: UnitKind; flat?: boolean; free?: boolean } = $props();

  const text = $derived(elementsText());
  const cycles = $derived({ overcomes: overcomeBy(kind.element), feeds: fedBy(kind.element) });
  const habits = $derived([
    ...(kind.hunts ? [text.hunts(text.names[kind.hunts])] : []),
    ...(kind.guards ? [text.guards(text.names[kind.guards])] : []),
    ...(kind.keepsAway ? [playText().keepsAway] : []),
    ...(kind.blowCap ? [playText().blowCap(kind.blowCap)] : []),
    ...kind.abilities.map(abilityWords),
  ]);
</script>

<div class={['card', { flat }]} data-testid="element-card">
  <div class="head">
    <Drawing svg={drawingOf(kind)} size={flat ? '2.9em' : '3.2em'} />
    <p>
      <b>{kindName(kind)}</b>
      {#if !free}<span>
          <Drawing svg={DRAWINGS.bagua} size="1.2em" label={text.bagua} />
          {kind.cost}
        </span>{/if}
    </p>
    <ul>
      {#each ['overcomes', 'feeds'] as const as cycle (cycle)}
        {const words = $derived(text[cycle](text.names[cycles[cycle]]))}
        <li class={cycle}>
          {#if !words.includes(text.brush[cycle])}<span class="brush" aria-hidden="true">
              {text.brush[cycle]}
            </span>{/if}
          {words}
          <Drawing svg={DRAWINGS[cycles[cycle]]} size="1.6em" />
        </li>
      {/each}
    </ul>
  </div>
  <dl>
    {#each ['health', 'hit', 'range', 'speed'] as const as figure (figure)}
      <div>
        <dt class="soft">{text.figures[figure]}</dt>
        <dd>{grouped(kind.figures[figure])}</dd>
      </div>
    {/each}
  </dl>
  <p>{playText().sentences(habits)}</p>
</div>

<style>
  .card {
    display: grid;
    gap: 0.4em;
    padding: 0.6em 0.8em;
    border-radius: var(--radius);
    line-height: 1.2;
    text-align: center;
  }

  .head,
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
    align-items: center;
    font-weight: 700;
  }

  .head p {
    display: grid;
    text-align: left;
  }

  b {
    font-size: 1.3em;
  }

  ul {
    margin-left: auto;
  }

  li {
    justify-content: end;
  }

  :is(.head, li) > :global(.drawing) {
    filter: var(--art-edge);
  }

  .overcomes {
    color: var(--accent);
  }

  .feeds {
    color: var(--good);
  }

  dl div {
    flex: 1;
  }

  .card:not(.flat) dl {
    padding-block: 0.2em;
    border-block: 1.5px dotted var(--faint);
  }

  dt {
    font-weight: 400;
  }

  .flat {
    gap: 0.1em;
    padding: 0.3em 0.7em 0.45em;
  }

  li,
  .flat dl div {
    display: flex;
    gap: 0.3em;
    align-items: center;
  }

  .flat b {
    font-size: 1.1em;
  }

  .brush {
    font-size: 1.3em;
    line-height: 1;
  }

  .flat dl {
    gap: 0;
    justify-content: space-between;
    font-size: 0.92em;
  }

  .flat dl div {
    flex: none;
  }
</style>
