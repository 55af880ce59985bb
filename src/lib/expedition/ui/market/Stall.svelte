<!-- @component One stall: an awning, its keeper, the ware and its price. -->
<script lang="ts">
  import { DRAWINGS } from '$lib/battle/stage/drawings';
  import { elementsText } from '$lib/i18n/elements';
  import { marketText } from '$lib/i18n/expedition-market';
  import Drawing from '$lib/ui/Drawing.svelte';
  import type { Stall } from '../../rules';
  import keeper from '../art/keeper.svg?raw';
  import type { Picking } from '../charms/picking.svelte';
  import { wareArt, wareName } from './wares';

  const { picking, stall, offer }: { picking: Picking; stall: number; offer: Stall } = $props();

  const AWNINGS = ['#d5492f', '#3d5f9e', '#3f9468', '#d99a2b'];
  const FURS = ['#f5b565', '#fffaf0', '#b9b3ab', '#d9a273'];

  const text = $derived(marketText());
  const { run } = $derived(picking);
  const { ware, price, sold } = $derived(offer);
</script>

<button
  type="button"
  class={{ dear: price > run.bagua }}
  style:--awning={AWNINGS[stall % AWNINGS.length]}
  style:--fur={FURS[stall % FURS.length]}
  data-stall={stall}
  data-ware={ware.type}
  aria-pressed={picking.picked.stall === stall}
  {@attach picking.handle({ stall })}
>
  <span class="awning"></span>
  <span class={['window', { sold }]}>
    <span class="keeper"><Drawing svg={keeper} /></span>
    {#key run.restocks}
      {#if !sold}<span class={['ware', { trigram: ware.type === 'trigram' }]}>
          <Drawing svg={wareArt(run, ware)} />
        </span>{/if}
    {/key}
  </span>
  <span class="counter">
    <span class="name">{wareName(run, ware)}</span>
    <b>
      {#if sold}{text.sold}{:else}<Drawing
          svg={DRAWINGS.bagua}
          size="1.1em"
          label={elementsText().bagua}
        />{price}{/if}
    </b>
  </span>
</button>

<style>
  button {
    container: stall / size;
    display: flex;
    flex-direction: column;
    border-radius: var(--radius-small);
    touch-action: pinch-zoom;
    transition: translate var(--beat) var(--spring);
  }

  /* Stripes, each ending in a scallop. */
  .awning {
    --cloth: #fffaf0;
    position: relative;
    z-index: 1;
    width: 100%;
    height: 15cqh;
    border: 2px solid var(--line);
    border-bottom: 0;
    border-radius: 14px 14px 0 0;
    background: linear-gradient(90deg, var(--awning) 50%, var(--cloth) 0) 0 0 / 40% 100%;
  }

  .awning::after {
    content: '';
    position: absolute;
    inset: 100% 0 auto;
    height: 7cqh;
    background:
      radial-gradient(25% 100% at 25% 0, var(--awning) 98%, transparent) 0 0 / 40% 100%,
      radial-gradient(25% 100% at 75% 0, var(--cloth) 98%, transparent) 0 0 / 40% 100%;
    filter: drop-shadow(0 2px 0 var(--line)) drop-shadow(-1px 0 0 var(--line))
      drop-shadow(1px 0 0 var(--line));
  }

  .window {
    --room: min(78cqh - 44px, 74cqw);
    display: flex;
    flex: 1;
    align-items: end;
    justify-content: center;
    width: calc(100% - 8px);
    min-height: 0;
    margin-inline: 4px;
    border-inline: 2px solid var(--line);
    background: linear-gradient(#0000002e, transparent 45%) #efdcae;
    box-shadow:
      inset 3px 0 var(--wood-light),
      inset -3px 0 var(--wood-light);
    line-height: 0;
  }

  .keeper,
  .ware {
    width: var(--room);
  }

  .ware.trigram {
    width: min(1.3 * var(--room), 78cqw);
    margin-bottom: 3px;
  }

  .trigram > :global(.drawing) {
    aspect-ratio: auto;
  }

  .window:not(.sold) .keeper {
    display: none;
  }

  @container stall (min-aspect-ratio: 1 / 1) {
    .window {
      --room: min(76cqh - 44px, 42cqw);
    }

    .window:not(.sold) .keeper {
      display: block;
      width: calc(0.8 * var(--room));
    }
  }

  .counter {
    display: grid;
    place-items: center;
    width: 100%;
    height: 44px;
    padding-top: 2px;
    border: 2px solid var(--line);
    border-radius: 3px 3px 7px 7px;
    background: var(--wood);
    box-shadow:
      inset 0 2px 0 var(--wood-light),
      0 3px 0 var(--shadow);
    color: var(--on-pigment);
    line-height: 1;
    white-space: nowrap;
  }

  .name {
    font-size: clamp(10px, 14cqw, 14px);
    font-weight: 700;
  }

  b {
    display: flex;
    gap: 3px;
    align-items: center;
    padding: 1px 7px;
    border-radius: 9px;
    background: var(--on-pigment);
    color: var(--ink);
    font-size: 15px;
  }

  .dear b,
  .sold + * b {
    background: var(--wood-shade);
    color: #e3d2ad;
  }

  [aria-pressed='true'] {
    translate: 0 -3px;
    filter: drop-shadow(0 0 2px var(--gold)) drop-shadow(0 0 4px var(--gold));
  }

  [aria-pressed='true'] .window {
    background-color: #ffe27a;
  }

  :global([data-motion='full']) .ware {
    animation: arrive var(--slow) var(--spring);
  }

  @keyframes arrive {
    from {
      scale: 0.3;
    }
  }
</style>
