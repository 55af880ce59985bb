<!-- @component The plate, the hand with its steps, and the bag with the next two. A picked-up unit takes their place. -->
<script lang="ts">
  import { DRAWINGS } from '$lib/battle/stage/drawings';
  import { dayText } from '$lib/i18n/expedition-day';
  import Button from '$lib/ui/Button.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import type { RunStore } from '../../controller/run-store.svelte';
  import { rankOf, rulesOf } from '../../rules';
  import bag from '../art/bag.svg?raw';
  import { pieceName } from '../names';
  import { pieceArt } from '../piece-art';
  import type { Aim } from './aim.svelte';
  import { trackHand } from './gestures';
  import type { Pointed } from './teaching';

  interface Props {
    store: RunStore;
    aim: Aim;
    pointed: Pointed[];
    onbag: () => void;
  }
  const { store, aim, pointed, onbag }: Props = $props();

  const run = $derived(store.run!);
  const text = $derived(dayText());
  const next = $derived(run.next.slice(0, rulesOf(run).foresight));
  const picked = $derived(aim.picked === undefined ? null : run.camp[aim.picked]);
</script>

<div class="bench" hidden={!!picked}>
  <button
    class={['plate', { pointed: pointed.includes('plate') }]}
    aria-label={text.plate(run.plate ? pieceName(run, run.plate) : undefined)}
    data-testid="plate"
    data-piece={run.plate}
    onclick={() => store.play({ type: 'plate' })}
  >
    <svg viewBox="0 0 64 30" aria-hidden="true">
      <ellipse cx="32" cy="15" rx="30" ry="13" fill="#fff" stroke="var(--ink)" stroke-width="2.5" />
      <ellipse cx="32" cy="15" rx="22" ry="8" fill="#e4effa" stroke="#3b68b0" stroke-width="3" />
    </svg>
    {#if run.plate}<Drawing svg={pieceArt(run, run.plate)} size="84%" />{/if}
  </button>
  <div class={['hand', { spent: run.steps === 0 }]} {@attach (hand) => trackHand(hand, aim, () => run)}>
    <span
      role="img"
      aria-label={text.hand(pieceName(run, run.hand))}
      data-testid="hand"
      data-piece={run.hand}
    >
      {#key `${run.draws} ${run.hand}`}<Drawing svg={pieceArt(run, run.hand)} />{/key}
    </span>
    <p data-testid="steps" data-value={run.steps}><span>{text.steps}</span> <b>{run.steps}</b></p>
  </div>
  <button class="next" data-testid="bag" onclick={onbag}>
    <i class="unseen">{text.next(next.map((piece) => pieceName(run, piece)))}</i>
    {#each next as piece, nth (nth)}<span><Drawing svg={pieceArt(run, piece)} /></span>{/each}
    <span class="bag" aria-hidden="true"><Drawing svg={bag} /><b>{run.undrawn.length}</b></span>
  </button>
</div>
{#if picked}
  <div class="picked">
    <Drawing svg={pieceArt(run, picked)} size="calc(var(--bench) * 0.8)" />
    <Button data-testid="send-home" onclick={() => store.play({ type: 'sendHome', cell: aim.picked! })}>
      {text.sendHome}
      <span>
        <Drawing svg={DRAWINGS.bagua} size="18px" />+{rulesOf(run).ranks[rankOf(picked) - 1].refund}
      </span>
    </Button>
  </div>
{/if}

<style>
  .bench:not([hidden]),
  .picked {
    container: bench / inline-size;
    display: flex;
    gap: 2px;
    align-items: end;
    height: var(--bench);
  }

  .bench {
    border-radius: 0 0 7px 7px;
    background: linear-gradient(
        var(--line) 2px,
        var(--wood-light) 0 5px,
        var(--wood) 0 calc(100% - 2px),
        var(--line) 0
      )
      bottom / 100% 14px no-repeat;
  }

  .picked {
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
  }

  .picked > :global(.button) {
    gap: var(--space-1);
    padding-inline: var(--space-2);
    white-space: nowrap;
  }

  .plate {
    position: relative;
    flex: none;
    width: max(var(--touch), var(--bench) * 0.8);
    height: 100%;
    border-radius: var(--radius-small);
  }

  .plate > :global(*) {
    position: absolute;
    inset: auto 0 5px;
    margin-inline: auto;
  }

  .plate > :global(.drawing) {
    bottom: 12px;
  }

  .hand {
    position: relative;
    display: flex;
    flex: none;
    align-items: end;
    cursor: grab;
  }

  .hand > span {
    display: grid;
    width: var(--bench);
    padding: calc(var(--bench) * 0.04) calc(var(--bench) * 0.07) calc(var(--bench) * 0.1);
    border-radius: 50%;
    background: #fbf3df;
    box-shadow:
      inset 0 0 0 2px var(--ink),
      inset 0 0 0 5px var(--gold),
      inset 0 0 0 6px var(--ink);
  }

  .spent > span {
    filter: grayscale(0.8);
  }

  :global([data-motion='full']) .hand > span > :global(.drawing) {
    animation: draw var(--beat) ease-out;
  }

  /* The steps, on a tag. */
  p {
    position: absolute;
    right: -7px;
    bottom: 0;
    min-width: 23px;
    border: 2px solid var(--ink);
    border-radius: 12px;
    background: var(--vermilion);
    color: var(--on-pigment);
    font-size: 15px;
    line-height: 19px;
    text-align: center;
  }

  p span {
    display: block;
    height: 0;
    font-size: 0;
  }

  .next {
    display: flex;
    flex: 1;
    align-items: end;
    min-width: var(--touch);
    height: 100%;
    padding: 0 0 9px 6px;
    border-radius: var(--radius-small);
  }

  .next > span {
    display: grid;
    flex: 0 1 calc(var(--bench) * 0.64);
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
  }

  .next :global(.drawing) {
    filter: var(--art-edge);
  }

  .next > .bag {
    position: relative;
    display: none;
    margin-left: auto;
  }

  .bag b {
    position: absolute;
    right: 0;
    bottom: -4px;
    min-width: 19px;
    border-radius: 10px;
    background: var(--ink);
    color: var(--on-pigment);
    font-size: 12px;
  }

  @container bench (min-width: 290px) {
    .plate {
      margin-inline: 2cqw 1cqw;
    }

    .hand {
      flex-direction: row-reverse;
      gap: 2cqw;
    }

    /* With room, on a lantern of their own. */
    p {
      position: static;
      width: calc(var(--bench) * 0.86);
      margin-bottom: 10px;
      padding-block: calc(var(--bench) * 0.07);
      border-radius: 42% / 46%;
      box-shadow:
        inset 0 3px 0 var(--gold),
        inset 0 -3px 0 var(--gold);
      font-size: calc(var(--bench) * 0.36);
      line-height: 1;
    }

    p span {
      height: auto;
      font-size: 12px;
      font-weight: 700;
    }

    .next {
      padding-inline: 1cqw;
    }

    .next > .bag {
      display: grid;
    }
  }

  @keyframes draw {
    from {
      translate: 70% 10%;
      scale: 0.6;
    }
  }
</style>
