<!-- @component One chapter's stretch of the map: its land and scenery, and the road through its stops. -->
<script lang="ts">
  import Drawing from '$lib/ui/Drawing.svelte';
  import type { Snippet } from 'svelte';
  import { REGION_LOOKS } from './regions';
  import { tallRoad, wideRoad } from './road';

  interface Props {
    /** Its place on the map, from 0. */
    index: number;
    stops: number;
    sign: Snippet;
    stop: Snippet<[nth: number]>;
  }
  let { index, stops, sign, stop }: Props = $props();

  const RIDGE =
    'M-9-9v40q60-36 130-4 80-34 170 2 70-30 140-6 50-22 100 8 60-40 140-6 60-26 120 4 90-36 170-2 60-26 120 2 60-30 130-4V-9z';

  const look = $derived(REGION_LOOKS[index]);
  const flipped = $derived(index % 2 === 1);
  const stretch = $derived({ flipped, starts: index === 0, ends: index === REGION_LOOKS.length - 1 });
  const tall = $derived(tallRoad(stops, stretch));
  const wide = $derived(wideRoad(stops, stretch));

  function place(kind: 'stops' | 'props', nth: number): string {
    const [[x, y], [wideX, wideY]] = [tall[kind][nth], wide[kind][nth]];
    return `--x:${x}%;--y:${y}%;--wide-x:${wideX}%;--wide-y:${wideY}%`;
  }
</script>

<section
  class={{ flipped }}
  style:--tint={look.tint}
  style:--above={REGION_LOOKS[index - 1]?.tint ?? 'var(--scene-azurite)'}
  style:--stops={stops}
>
  <svg class="ridge" viewBox="0 0 1200 40" preserveAspectRatio="xMidYMin slice" aria-hidden="true">
    <path d={RIDGE} fill="var(--above)" />
    <path d={RIDGE} fill="var(--paper)" fill-opacity=".52" />
  </svg>
  <div class="sign">{@render sign()}</div>
  <div class="land">
    <svg class="road" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {#each Object.entries({ tall, wide }) as [shape, { path }] (shape)}
        <g class={shape}><path d={path} /><path d={path} /><path d={path} /></g>
      {/each}
    </svg>
    {#each tall.props, nth}
      <span class={['prop', { small: nth % 2 }]} style={place('props', nth)}>
        <Drawing svg={nth % 2 ? look.small : look.large} />
      </span>
    {/each}
    <ol>
      {#each tall.stops, nth}<li style={place('stops', nth)}>{@render stop(nth)}</li>{/each}
    </ol>
  </div>
</section>

<style>
  section {
    position: relative;
    padding-top: 48px;
    overflow: hidden;
    background:
      radial-gradient(40px 12px, #0000001a 97%, transparent) 90px 0 / 230px 210px,
      var(--tint);
    isolation: isolate;
  }

  /* Paper thins the tint, and pale patches lie on that. */
  section::before,
  section::after {
    content: '';
    position: absolute;
    z-index: -1;
    inset: 0;
    background: var(--paper);
    opacity: 0.52;
  }

  section::after {
    background: radial-gradient(60px 20px, var(--scene-cloud) 97%, transparent) 0 30px / 290px 170px;
    opacity: 0.14;
  }

  svg {
    position: absolute;
    top: 0;
    left: 0;
    width: 100%;
  }

  .ridge {
    height: 40px;
    stroke: var(--line);
    stroke-width: 2;
  }

  .sign {
    position: relative;
    z-index: 1;
    width: min(100% - 24px, 24rem);
    margin: auto;
  }

  .land {
    position: relative;
    height: calc((var(--stops) + 0.7) * 6.5rem);
  }

  .road {
    height: 100%;
    overflow: visible;
    fill: none;
    stroke: var(--line);
    stroke-width: 30;
  }

  .road path {
    vector-effect: non-scaling-stroke;
  }

  .road path:nth-child(2) {
    stroke: var(--scene-soil);
    stroke-width: 26;
  }

  .road path:nth-child(3) {
    stroke: var(--scene-path);
    stroke-dasharray: 14 2 20 2;
    stroke-width: 21;
  }

  .wide {
    display: none;
  }

  li,
  .prop {
    position: absolute;
    top: var(--y);
    left: var(--x);
  }

  li {
    width: 44%;
    translate: -50%;
  }

  .prop {
    width: 68px;
    background: radial-gradient(closest-side, var(--shadow) 96%, transparent) 50% 100% / 80% 16% no-repeat;
    translate: -50% -50%;
  }

  /* No two neighbours alike. */
  .prop:nth-of-type(3n) {
    scale: -0.78 0.78;
  }

  .small {
    width: 40px;
  }

  @media (min-width: 46em) {
    section {
      display: flex;
      align-items: center;
      min-height: 20rem;
      padding-block: 48px 16px;
    }

    .flipped {
      flex-direction: row-reverse;
    }

    .sign {
      width: 25%;
      margin: 0 1.5%;
    }

    .land {
      position: absolute;
      inset: 0;
      height: auto;
    }

    .tall {
      display: none;
    }

    .wide {
      display: inline;
    }

    li,
    .prop {
      top: var(--wide-y);
      left: var(--wide-x);
    }

    li {
      width: 16%;
    }

    .prop:not(.small) {
      width: 8.5%;
    }
  }
</style>
