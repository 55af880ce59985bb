<!-- @component A result, played on the board: the lanterns light one by one, and the seal falls. -->
<script lang="ts">
  import Fireworks from '$lib/ui/Fireworks.svelte';
  import Lantern from '$lib/ui/Lantern.svelte';
  import Seal from '$lib/ui/Seal.svelte';
  import { EMPTY, gridOf, rulesetOf, type Game } from '../../rules';
  import Overlay from './Overlay.svelte';

  interface Props {
    /** From a dictionary's `brush` group. */
    seal: string;
    tone?: 'vermilion' | 'indigo' | 'pine';
    /** Adds fireworks. */
    festive?: boolean;
    /** Each of its buildings hangs out a lantern. */
    game?: Game;
  }
  let { seal, tone, festive, game }: Props = $props();

  const BUILDING_POINTS = 500;
  /** In percent of the board, as all lanterns are. The string sags twice along the top of the frame. */
  const STRUNG = [8, 25, 42, 58, 75, 92].map((x, nth) => ({ x, y: nth % 3 === 1 ? 0.6 : -1 }));

  const atDoors = $derived.by(() => {
    if (!game) return [];
    const rules = rulesetOf(game);
    const { field, columns, rows, columnOf, rowOf } = gridOf(rules);
    return field
      .filter(
        (cell) => game.board[cell] !== EMPTY && rules.pieces[game.board[cell]].points >= BUILDING_POINTS,
      )
      .map((cell) => ({
        x: 3 + (94 * (columnOf(cell) + 0.88)) / columns,
        y: 3 + (94 * (rowOf(cell) + 0.45)) / rows,
      }));
  });
</script>

<Overlay>
  <svg class="string" viewBox="0 0 100 10"><path d="M0 0q25 7 50 0 25 7 50 0" /></svg>
  {#each [...STRUNG, ...atDoors] as { x, y }, nth (nth)}
    <svg
      class={['lit', { small: nth >= STRUNG.length }]}
      viewBox="-10 0 20 20"
      style:left="{x}%"
      style:top="{y}%"
      style:animation-delay="{Math.min(nth, 14) * 70}ms"
    >
      <Lantern x={0} y={0} />
    </svg>
  {/each}
  {#if festive}<Fireworks bursts={7} />{/if}
  <div data-testid="verdict"><Seal text={seal} {tone} /></div>
</Overlay>

<style>
  svg {
    position: absolute;
    overflow: visible;
    fill: none;
    stroke: var(--ink);
  }

  .string {
    top: -2.6%;
    width: 100%;
    stroke-width: 0.5;
  }

  .lit {
    --scene-glow: #ffd35c59;
    --scene-lantern: #f4602f;
    width: 1.05em;
    translate: -50%;
    animation: fade-in var(--slow) backwards;
  }

  .small {
    width: 0.66em;
  }

  div {
    position: absolute;
    right: 1%;
    bottom: -1%;
    font-size: 0.8em;
    white-space: nowrap;
  }

  div:lang(zh) {
    font-size: 1em;
  }

  div > :global(.seal.brush) {
    outline: 2px solid var(--on-pigment);
    animation-delay: 0.6s;
    animation-fill-mode: backwards;
  }
</style>
