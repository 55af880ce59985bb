<!-- @component The slots, each a trigram above a trigram, and the pouch of spares. It shows what is being tried. -->
<script lang="ts">
  import { marketText } from '$lib/i18n/expedition-market';
  import { rulesOf, slotsOf, socketOf } from '../../rules';
  import { charmLabel, socketName, trigramName } from '../names';
  import type { Picking } from './picking.svelte';
  import TrigramTile from './TrigramTile.svelte';

  const { picking }: { picking: Picking } = $props();

  const text = $derived(marketText().sockets);
  const { trigrams } = $derived(picking.tried);
  const slots = $derived(slotsOf({ ...picking.run, trigrams }));
  const { pouch } = $derived(rulesOf(picking.run).charms);
  let board = $state<HTMLElement>();
</script>

{#snippet socket(at: number, mark: string)}
  {const trigram = $derived(trigrams[at])}
  <button
    type="button"
    class={{
      open: picking.trigram,
      unpaid: at === picking.picked.socket && picking.picked.stall !== undefined,
    }}
    data-socket={at}
    data-trigram={trigram}
    aria-label={text.holds(socketName(picking.run, at), trigram ? trigramName(trigram) : text.empty)}
    aria-pressed={at === (picking.picked.socket ?? picking.picked.from)}
    {@attach picking.handle({ from: at })}
  >
    {#if trigram}{#key trigram}<TrigramTile {trigram} />{/key}{:else}{mark}{/if}
  </button>
{/snippet}

<div class="sockets" role="group" aria-label={text.title} bind:this={board}>
  {#each slots as charm, slot (slot)}
    <div class={['slot', { charm }]}>
      {@render socket(socketOf(slot, 'above'), text.what)}
      {@render socket(socketOf(slot, 'below'), text.when)}
      <b>{charm && charmLabel(charm)}</b>
    </div>
  {/each}
  <div class="pouch">
    {#each { length: pouch }, nth (nth)}
      {@render socket(2 * slots.length + nth, text.spare)}
    {/each}
  </div>
  {#if board && picking.finger && picking.trigram}
    {const { x, y } = $derived(picking.finger)}
    {const corner = $derived(board.getBoundingClientRect())}
    <div class="dragged" style:left="{x - corner.left}px" style:top="{y - corner.top}px">
      <TrigramTile trigram={picking.trigram} />
    </div>
  {/if}
</div>

<style>
  .sockets {
    position: relative;
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 4px;
    padding: 5px;
    border-radius: var(--radius);
    background: var(--wood);
    box-shadow:
      0 0 0 2px var(--line),
      inset 0 -4px 0 var(--wood-shade);
    font-size: clamp(11px, 1.6 * var(--vh), 14px);
    line-height: 1.05;
    text-align: center;
  }

  /* A paper charm, pinned to the board. */
  .slot {
    container-type: inline-size;
    display: grid;
    grid-template: auto auto minmax(2.5em, 1fr) / minmax(0, 1fr);
    padding: 3px 2px 0;
    border-radius: 12px 12px 4px 4px;
    background: #f3e6c6;
    color: #66594c;
  }

  .charm {
    background: #fffaf0;
    box-shadow: inset 0 -4px 0 var(--vermilion);
  }

  b {
    align-self: center;
    padding-bottom: 4px;
    color: var(--ink);
    font-size: min(1em, 14.5cqw);
  }

  b:lang(zh) {
    font-size: 1.25em;
  }

  .pouch {
    display: grid;
    justify-items: center;
    color: var(--on-pigment);
  }

  button {
    display: grid;
    place-items: center;
    width: 100%;
    min-height: var(--touch);
    border-radius: 10px;
    font-weight: 700;
    touch-action: pinch-zoom;
  }

  .slot button {
    aspect-ratio: 72 / 44;
  }

  .pouch button {
    width: max(86%, var(--touch));
  }

  button:not([data-trigram]) {
    box-shadow: inset 0 0 0 2px #8c7a6666;
  }

  .pouch button:not([data-trigram]) {
    background: var(--wood-shade);
    background-clip: content-box;
    padding-block: 2px;
    box-shadow: none;
  }

  .slot .open:not([data-trigram]) {
    background: #ffe9a8;
    box-shadow: inset 0 0 0 2px var(--gold-shade);
  }

  .sockets button[aria-pressed='true'] {
    z-index: 1;
    box-shadow:
      0 0 0 2px var(--gold),
      0 0 0 4px var(--vermilion);
  }

  .unpaid > :global(.tile) {
    opacity: 0.55;
  }

  .dragged {
    position: absolute;
    z-index: 2;
    width: 72px;
    translate: -50% -110%;
    rotate: -6deg;
    pointer-events: none;
  }

  :global([data-motion='full']) button > :global(.tile) {
    animation: settle var(--beat) var(--spring);
  }

  @keyframes settle {
    from {
      translate: 0 -6px;
    }
  }
</style>
