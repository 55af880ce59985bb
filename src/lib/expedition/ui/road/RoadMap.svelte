<!-- @component The twelve days as a picture: a road that climbs three terraces, with a guardian at the end of each. -->
<script lang="ts">
  import { ELEMENT_ORDER } from '$lib/battle/rules/engine';
  import { DRAWINGS } from '$lib/battle/stage/drawings';
  import { REGION_LOOKS } from '$lib/battle/ui/pages/regions';
  import Diorama from '$lib/ui/Diorama.svelte';
  import Figure from '$lib/ui/Figure.svelte';
  import { rankOf, roadOf, type Run } from '../../rules';
  import { pieceArt } from '../piece-art';
  import { guardianArt, stateOf } from './days';

  const { run }: { run: Run } = $props();

  const ROAD = 'M22 181H272c36 0 36-60 0-60H48c-36 0-36-60 0-60H280';
  const TERRACES = 3;

  const days = $derived(roadOf(run));
  const perTerrace = $derived(Math.ceil(days.length / TERRACES));
  const stops = $derived(
    days.map((day, i) => {
      const [terrace, along] = [Math.floor(i / perTerrace), (i % perTerrace) / (perTerrace - 1)];
      const look = REGION_LOOKS[day.place ? ELEMENT_ORDER.indexOf(day.place) + 1 : 0];
      return {
        ...day,
        look,
        terrace,
        x: 52 + 216 * (terrace % 2 ? 1 - along : along),
        y: 181 - 60 * terrace,
      };
    }),
  );
  const units = $derived(run.camp.filter((unit) => unit !== null));
  const leader = $derived(units.sort((a, b) => rankOf(b) - rankOf(a))[0]);
</script>

<Diorama>
  <path
    fill="var(--scene-azurite)"
    d="M14 40L40 8l18 16L76 3l30 28 22-17 26 22 30-31 24 23 22-20 22 18L274 2l32 38z"
  />
  <!-- From the back to the front. Each place is a hill, and hides the foot of the one behind it. -->
  {#each [...stops].reverse().filter((_, nth) => nth % 2) as { day, x, y, terrace, look } (day)}
    {const isLeft = $derived(x < 160)}
    {const hill = $derived(
      `M2 ${y + 6}v-22q4-22 62-24 78-2 112 30q6 ${terrace ? 56 : 29}-30 ${terrace ? 56 : 29}H22q-20 0-20-${terrace ? 40 : 13}z`,
    )}
    <g transform={isLeft ? '' : 'matrix(-1 0 0 1 320 0)'}>
      <path d={hill} fill="var(--scene-path)" />
      <path d={hill} fill={look.tint} fill-opacity=".6" />
    </g>
  {/each}
  <path d={ROAD} stroke="var(--scene-soil)" stroke-width="13" />
  <path d={ROAD} stroke="var(--scene-path)" stroke-width="10" />
  {#each stops as stop, turn (stop.day)}
    {const { day, x, y, look, guardian, terrace } = $derived(stop)}
    {const state = $derived(stateOf(run, stop))}
    {const ahead = $derived(terrace % 2 ? -1 : 1)}
    <Figure
      svg={day % 2 ? look.small : look.large}
      x={x - 33 * ahead}
      y={y - 10}
      size={day % 2 ? 22 : 36}
      {turn}
    />
    {#if guardian && state !== 'won'}
      <Figure svg={guardianArt(run, guardian)} x={x + 20 * ahead} y={y - 4} size={50} {turn} />
    {/if}
    {#if day === run.day}
      <Figure
        svg={leader ? pieceArt(run, leader) : DRAWINGS.wood}
        x={x - (guardian && state !== 'won' ? 14 * ahead : 0)}
        y={y - 9}
        size={38}
        {turn}
      />
    {/if}
    <g class="stop {state}" transform="translate({x} {y})">
      <circle r="10" />
      {#if state === 'won'}
        <path d="M-5 0l4 4 6-8" />
      {:else if state === 'lost'}
        <path d="M-4-4l8 8m0-8l-8 8" />
      {:else}
        <text y="4">{day}</text>
      {/if}
    </g>
  {/each}
</Diorama>

<style>
  .stop {
    fill: var(--on-pigment);
  }

  .stop path {
    fill: none;
    stroke: var(--on-pigment);
    stroke-width: 2.5;
  }

  text {
    fill: var(--ink);
    stroke: none;
    font-size: 11px;
    font-weight: 800;
    text-anchor: middle;
  }

  .stop.today {
    fill: var(--gold);
  }

  .stop.won {
    fill: var(--vermilion);
  }

  .stop.lost {
    fill: var(--indigo);
  }
</style>
