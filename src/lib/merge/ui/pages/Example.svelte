<!-- @component A strip of meadow that shows a move and what it makes. A tap plays it, and another resets it. -->
<script lang="ts">
  import { grouped } from '$lib/i18n/numbers';
  import Drawing from '$lib/ui/Drawing.svelte';
  import nextIcon from '$lib/ui/icons/next.svg?raw';
  import { EMPTY, type Ruleset } from '../../rules';
  import { DRAWINGS } from '../drawings';
  import { playExample, type Example } from './examples';

  const SPARKS =
    '<svg viewBox="0 0 64 64"><path fill="#f0c24b" stroke="#2f2a26" stroke-width="2" stroke-linejoin="round" d="M28 20q2 14 16 16-14 2-16 16-2-14-16-16 14-2 16-16zM46 10q1 7 8 8-7 1-8 8-1-7-8-8 7-1 8-8z"/></svg>';

  let { rules, example, label }: { rules: Ruleset; example: Example; label: string } = $props();

  const [row, hand, target] = $derived(example);
  const { actors, makes, gains } = $derived(playExample(rules, example));
  const points = $derived(gains.map((gain) => `+${grouped(gain)}`).join(' '));
  let played = $state(false);
</script>

<button aria-label={`${label} ${points}`.trim()} aria-pressed={played} onclick={() => (played = !played)}>
  <span class={['strip', { played }]} style:--cells={row.length}>
    <span class="target" style:--column={target}></span>
    {#each actors as { piece, column, enters, exits, to = column }, nth (nth)}
      <span
        class={{ enters: enters !== undefined, exits: exits !== undefined }}
        data-actor={piece}
        style="--column:{column};--to:{to};--enters:{enters ?? 0};--exits:{exits ?? 0}"
      >
        <Drawing svg={DRAWINGS[piece]} />
      </span>
    {/each}
    <span class="hand" style:--column={target}><Drawing svg={DRAWINGS[hand]} /></span>
  </span>
  <Drawing svg={nextIcon} size="20px" />
  <span class="makes">
    <span class={['strip', { cleared: makes === EMPTY }]}>
      <Drawing svg={makes === EMPTY ? SPARKS : DRAWINGS[makes]} />
    </span>
    {#if points}<b>{points}</b>{/if}
  </span>
</button>

<style>
  button {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    justify-content: center;
    padding-block: var(--space-5) var(--space-2);
    border-radius: var(--radius);
  }

  .strip {
    position: relative;
    display: flex;
    width: calc(var(--cells, 1) * 62px);
    min-width: 0;
    max-width: 100%;
    aspect-ratio: var(--cells, 1);
    border-radius: var(--radius);
    background: var(--meadow-grass);
    forced-color-adjust: none;
    box-shadow: 0 0 0 2px var(--line);
  }

  .cleared {
    background: var(--meadow-sand);
  }

  .strip > span {
    position: absolute;
    display: flex;
    width: calc(100% / var(--cells));
    height: 100%;
    padding: 2px;
    translate: calc(var(--column) * 100%);
  }

  .target::before {
    content: '';
    position: absolute;
    inset: 4px;
    border: 2px dashed var(--ink);
    border-radius: var(--radius-small);
    background: var(--meadow-sand);
  }

  .hand > :global(*) {
    transform: translate(36%, -44%) rotate(10deg) scale(0.85);
  }

  .played :is(.target, .hand),
  .strip:not(.played) .enters {
    visibility: hidden;
  }

  .played > span {
    animation:
      var(--enter, none) var(--slow) calc(var(--enters) * var(--slow)) var(--spring) backwards,
      var(--exit, none) var(--beat) calc(var(--exits) * var(--slow)) forwards;
  }

  .enters {
    --enter: fade-in;
  }

  .exits {
    --exit: example-exit;
  }

  .makes {
    position: relative;
    flex: 0 1 62px;
    min-width: 0;
  }

  b {
    position: absolute;
    right: 50%;
    bottom: -12px;
    padding: 0 6px;
    border: var(--outline);
    border-radius: 1em;
    background: var(--gold);
    color: var(--ink);
    font-size: 12px;
    white-space: nowrap;
    /* Centred, until it would pass the edge of the card. */
    translate: min(50%, 28px);
  }

  /* Global, as Svelte does not rename an animation inside a custom property. */
  @keyframes -global-example-exit {
    to {
      visibility: hidden;
      opacity: 0;
      translate: calc(var(--slide, var(--column)) * 100%);
    }
  }

  :global([data-motion='full']) .enters {
    --enter: example-pop;
  }

  :global([data-motion='full']) .exits {
    --slide: var(--to);
  }

  @keyframes -global-example-pop {
    from {
      scale: 0;
    }
  }
</style>
