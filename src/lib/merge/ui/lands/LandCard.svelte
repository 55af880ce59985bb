<!-- @component One land, in its own light: its landmark, what is new there, and the way in or what opens it. -->
<script lang="ts">
  import { landsText } from '$lib/i18n/lands';
  import { mergePagesText } from '$lib/i18n/merge-pages';
  import { piecesText } from '$lib/i18n/pieces';
  import Drawing from '$lib/ui/Drawing.svelte';
  import Stars from '$lib/ui/Stars.svelte';
  import { isBuilt, OpensWith } from '$lib/village';
  import { rulesetFor } from '../../content';
  import { GameStore } from '../../controller/game-store.svelte';
  import { bestScore, piecesMade } from '../../controller/parts';
  import { laddersOf, starsAt, type Mode } from '../../rules';
  import { modeAddress } from '../addresses';
  import { DRAWINGS } from '../drawings';
  import Backdrop from './Backdrop.svelte';

  let { mode }: { mode: Mode } = $props();

  const text = $derived(landsText());
  const rules = $derived(rulesetFor(mode));
  const { landmark, opensWith } = $derived(rules.land!);
  const open = $derived(isBuilt(opensWith));
  const raised = $derived(piecesMade().includes(landmark));
  /** The last merges that make the landmark. The fair's is won by orders. */
  const way = $derived(
    laddersOf(rules)
      .find((pieces) => pieces.at(-1) === landmark)
      ?.slice(-3) ?? [],
  );
  const best = $derived(bestScore(mode));
  const game = $derived(new GameStore(mode).underWay);
</script>

{#snippet face()}
  <div class="view">
    <Backdrop place={mode} flakes={6} />
    <span class="landmark"><Drawing svg={DRAWINGS[landmark]} /></span>
    <h2 class="signboard">{piecesText().mode[mode]}</h2>
  </div>
  <div class="words">
    <b>{text.land[mode].line}</b>
    <span>{(raised ? text.inVillage : text.forVillage)(piecesText().name[landmark])}</span>
    {#if open}
      {#if !raised && way.length > 0}
        <span class="way" role="img" aria-label={text.land[mode].aim}>
          {#each way as piece (piece)}<Drawing svg={DRAWINGS[piece]} size="30px" />{/each}
        </span>
      {/if}
      <span class="record">
        <Stars count={starsAt(rules, mode, best)} size="18px" />
        {#if game}{mergePagesText().underWay(game.score)}{:else if best}{mergePagesText().best(best)}{/if}
      </span>
    {:else}
      <OpensWith id={opensWith} />
    {/if}
  </div>
{/snippet}

<li data-place={mode} data-land={mode}>
  {#if open}
    <a class="land" href={modeAddress(mode)}>{@render face()}</a>
  {:else}
    <div class="land locked">{@render face()}</div>
  {/if}
</li>

<style>
  li {
    display: grid;
  }

  .land {
    display: flex;
    flex-wrap: wrap;
    overflow: hidden;
    border: var(--outline);
    border-radius: var(--radius-large);
    background: var(--well);
    color: inherit;
    text-decoration: none;
  }

  a.land {
    background: var(--card);
    box-shadow:
      0 4px 0 var(--card-shade),
      0 4px 0 1px var(--line);
  }

  a:active {
    translate: 0 2px;
  }

  .view {
    position: relative;
    isolation: isolate;
    display: grid;
    flex: 1 1 130px;
    place-content: end center;
    justify-items: center;
    min-height: 128px;
    padding: 6px;
  }

  .view::after {
    content: '';
    position: absolute;
    inset: auto 0 0;
    z-index: -1;
    height: calc(var(--landmark, 92px) * 0.46);
    border-top: 2px solid var(--meadow-blade);
    border-radius: 50% 50% 0 0 / 16px 16px 0 0;
    background: var(--meadow-grass);
  }

  .landmark {
    width: var(--landmark, 92px);
    margin-bottom: -6px;
  }

  .locked .landmark {
    filter: saturate(0.55);
  }

  h2 {
    padding-inline: 12px;
    font-size: 0.95rem;
  }

  .words {
    display: grid;
    flex: 2 1 9rem;
    gap: var(--space-1);
    align-content: center;
    padding: var(--space-2) var(--space-3);
    line-height: 1.25;
  }

  .words > span {
    color: var(--text-soft);
    font-size: 0.875rem;
  }

  /* A button leaves no room for the building's picture. */
  .words :global(.ready > .drawing) {
    display: none;
  }

  .record {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    align-items: center;
  }

  .way {
    display: flex;
    gap: 12px;
  }

  .way > :global(* + *) {
    position: relative;
  }

  .way > :global(* + *::before) {
    content: '';
    position: absolute;
    top: 45%;
    left: -11px;
    width: 6px;
    height: 6px;
    border: solid;
    border-width: 2px 2px 0 0;
    rotate: 45deg;
  }

  /* Side by side they hang as five painted scrolls, high and low by turns. */
  @media (min-width: 60rem) {
    li {
      --landmark: 160px;
      position: relative;
      margin-bottom: 44px;
    }

    li:nth-child(even) {
      margin-block: 44px 0;
    }

    li::before,
    li::after {
      content: '';
      position: absolute;
      inset: -8px -7px auto;
      z-index: 1;
      height: 14px;
      border: var(--outline);
      border-radius: 7px;
      background: var(--wood);
    }

    li::after {
      inset-block: auto -8px;
    }

    .land {
      flex-flow: column;
      border-radius: 0;
      background: var(--card);
      text-align: center;
    }

    .view {
      flex: 0 0 clamp(220px, 36vh, 320px);
    }

    .words {
      flex: 1 0 auto;
      gap: var(--space-2);
      align-content: start;
      justify-items: center;
      padding-block: var(--space-3) var(--space-4);
    }

    .record {
      justify-content: center;
    }
  }
</style>
