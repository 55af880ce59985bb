<!-- @component Over the stage, after a win that matters: who steps forward in the sun, and a signboard to say why. -->
<script lang="ts">
  import { playSound } from '$lib/platform/sound.svelte';
  import Figure from '$lib/ui/Figure.svelte';
  import Fireworks from '$lib/ui/Fireworks.svelte';
  import { onMount } from 'svelte';
  import type { UnitKind } from '../../rules/engine';
  import { drawingOf, DRAWINGS } from '../../stage/drawings';
  import { NOTES } from '../fight/sounds';

  /** One guest stands in the middle. Several come on in turn and form a ring, as the night falls round them. */
  let { guests, words }: { guests: readonly UnitKind[]; words: string } = $props();

  /** In seconds: the seal falls first. */
  const ENTERS = { first: 1.1, each: 0.45 };
  const RING = 96;

  const isFinale = $derived(guests.length > 1);
  const delayOf = (nth: number): number => ENTERS.first + nth * ENTERS.each;

  onMount(() =>
    playSound((instruments) => {
      guests.forEach(({ element }, nth) => instruments.pluck(NOTES[element] + 5, { delay: delayOf(nth) }));
      instruments.gong({ delay: delayOf(guests.length) });
    }),
  );
</script>

<div class={['pageant', { isFinale }]} data-testid={isFinale ? 'finale' : 'pageant'} aria-hidden="true">
  <svg viewBox={isFinale ? '-150 -150 300 280' : '-150 -95 300 170'}>
    <g class="enters" style:--delay="{ENTERS.first}s">
      <circle class="rays" r="74" />
      <circle r="60" fill="var(--gold)" />
      {#if isFinale}
        <circle r={RING} fill="none" stroke="var(--gold)" stroke-width="3" />
        <Figure svg={DRAWINGS.bagua} x={0} y={33} size={84} turn={0} />
      {/if}
    </g>
    {#each guests as kind, nth (kind.id)}
      {const angle = $derived((2 * Math.PI * nth) / guests.length)}
      {const away = $derived(isFinale ? RING : 0)}
      <g transform="translate({away * Math.sin(angle)} {44 - away * Math.cos(angle)})">
        <g class={['enters', { bows: kind.guardian }]} style:--delay="{delayOf(nth)}s">
          <Figure svg={drawingOf(kind)} x={0} y={0} size={isFinale ? 94 : 116} turn={0} />
        </g>
      </g>
    {/each}
  </svg>
  <b class="signboard" style:--delay="{delayOf(guests.length - 1)}s">{words}</b>
  <Fireworks bursts={isFinale ? 24 : 6} />
</div>

<style>
  .pageant {
    container-type: inline-size;
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    padding-bottom: 6%;
    background: linear-gradient(#171a2e00 35%, #171a2eb3 75%);
    pointer-events: none;
    animation: fade-in 1s 0.6s backwards;
  }

  .isFinale {
    background: linear-gradient(#171a2e99, #171a2ed9 40%);
  }

  svg {
    width: 100%;
    overflow: visible;
  }

  /* The ring stays under the stars. */
  .isFinale svg {
    width: 90%;
  }

  .rays {
    fill: none;
    stroke: var(--gold);
    stroke-width: 24;
    stroke-dasharray: 7 12.4;
  }

  b {
    max-width: 96%;
    font-size: max(11px, 5.6cqw);
    line-height: 1.15;
    text-align: center;
  }

  .enters,
  b {
    animation: fade-in var(--slow) var(--delay) backwards;
  }

  :global([data-motion='full']) .enters {
    animation: enter var(--slow) var(--delay) var(--spring) backwards;
  }

  :global([data-motion='full']) .bows {
    animation:
      enter var(--slow) var(--delay) var(--spring) backwards,
      bow 0.9s calc(var(--delay) + 0.6s) ease-in-out;
  }

  @keyframes enter {
    from {
      transform: scale(0);
    }
  }

  @keyframes bow {
    50% {
      transform: scale(1.06, 0.74);
    }
  }
</style>
