<!-- @component The fair's order, on a tag in the top right corner, and below it a lantern for each one needed. -->
<script lang="ts">
  import Drawing from '$lib/ui/Drawing.svelte';
  import { rulesetOf, type Game } from '../../rules';
  import { DRAWINGS } from '../drawings';

  let { game, order }: { game: Game; order: NonNullable<Game['order']> } = $props();

  const HURRY_STEPS = 3;

  const { list, needed } = $derived(rulesetOf(game).orders!);
  const half = $derived(Math.ceil(needed / 2));
  const strings = $derived([0, half].map((first) => [...Array(needed).keys()].slice(first, first + half)));
  const xOf = (place: number): number => (place % 2 ? 42 : 18);
  const yOf = (place: number): number => 15 + (place * 90) / (half - 1);
</script>

{#if order.piece}
  {#key order.nth}
    <div class="tag" data-testid="order" data-piece={order.piece} data-left={order.left}>
      <Drawing svg={DRAWINGS[order.piece]} />
      <b class={['count', { due: order.left <= HURRY_STEPS }]}>{order.left}</b>
      <b class="reward">+{list[order.nth].steps}</b>
    </div>
  {/key}
{:else}
  <!-- The stalls have closed, and a lantern hangs where the tag did. -->
  <svg viewBox="0 0 30 60" style:inset="0 0 auto auto">
    <path d="M15 0v28" stroke="var(--gold-shade)" />
    {@render lantern(15, 28, true)}
  </svg>
{/if}
{#each strings as lanterns, side (side)}
  <svg viewBox="0 0 60 120" style:inset={side ? 'auto 0 0 auto' : 'auto auto 0 0'}>
    {#each lanterns as nth, place (nth)}
      <path d="M{xOf(place)} {yOf(place)}v-36" stroke="var(--gold-shade)" />
    {/each}
    {#each lanterns as nth, place (nth)}
      {@render lantern(xOf(place), yOf(place), nth < order.filled)}
    {/each}
  </svg>
{/each}

{#snippet lantern(x: number, y: number, lit: boolean)}
  <g class={{ lit }} transform="translate({x} {y})">
    <circle r="15" />
    <path class="cap" d="M-4-12h8v24h-8z" />
    <path class="paper" d="M-4-9h8c10 3 10 15 0 18h-8c-10-3-10-15 0-18z" />
    <path class="ribs" d="M-2-9q-5 9 0 18M2-9q5 9 0 18" />
  </g>
{/snippet}

<style>
  .tag,
  svg {
    position: absolute;
    width: calc(100% / var(--columns));
    height: calc(200% / var(--rows));
  }

  .tag {
    top: 0;
    right: 0;
    display: grid;
    place-content: center;
    justify-items: center;
    grid-template-columns: 100%;
    border: 0.9cqw solid var(--vermilion);
    border-radius: 2.8cqw;
    background: var(--on-pigment);
    box-shadow: 0 0 0 1.5px var(--ink);
    color: var(--pine);
    font-size: 4.2cqw;
    line-height: 1.2;
    scale: 0.93;
    animation: fade-in var(--slow);
  }

  g {
    fill: #8a5a66;
    stroke: var(--ink);
    stroke-width: 1.2;
  }

  circle {
    fill: none;
    stroke: none;
  }

  .lit circle {
    fill: #ffc45c55;
  }

  .cap {
    fill: var(--gold);
  }

  .ribs {
    fill: none;
    opacity: 0.4;
  }

  .paper {
    transition: fill var(--slow);
  }

  .lit .paper {
    fill: #ff6a3d;
  }
</style>
