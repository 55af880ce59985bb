<!-- @component The things that stand under the board to help: a broom, a lamp and a stall. -->
<script lang="ts">
  import { shortDay } from '$lib/i18n/dates';
  import { talkText } from '$lib/i18n/merge-talk';
  import Button from '$lib/ui/Button.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import { ofAnotherDay } from '../../controller/daily';
  import type { GameStore } from '../../controller/game-store.svelte';
  import { dayOfSeed, type Game } from '../../rules';
  import broom from '../art/broom.svg?raw';
  import lamp from '../art/lamp.svg?raw';
  import stall from '../art/stall.svg?raw';
  import type { Command } from './commands';

  let { store, game, oncommand }: { store: GameStore; game: Game; oncommand: (command: Command) => void } =
    $props();

  const text = $derived(talkText().tools);
</script>

{#snippet tool(name: 'undo' | 'hint' | 'shop', drawing: string, waiting = false)}
  <button
    type="button"
    class="tool"
    data-testid={name}
    data-repeatable={name === 'undo' || undefined}
    aria-disabled={waiting}
    onclick={() => oncommand(name)}
  >
    <Drawing svg={drawing} size="var(--thing)" />
    <b class="signboard">{text[name]}</b>
  </button>
{/snippet}

<div class="tools">
  {#if game.over}
    <Button look="primary" onclick={() => oncommand('result')}>{text.result}</Button>
  {:else if game.mode === 'daily' && store.kind !== 'practice'}
    {const day = $derived(dayOfSeed(game.seed))}
    <p class="signboard" data-testid="stakes" data-kind={store.kind}>
      <time datetime={day}>{shortDay(day)}</time>
      {store.kind === 'own' && ofAnotherDay(game) ? text.stakes.earlierDay : text.stakes[store.kind]}
    </p>
  {:else}
    {@render tool('undo', broom, !store.undoable)}
    {@render tool('hint', lamp)}
    {#if store.hasShop}{@render tool('shop', stall)}{/if}
  {/if}
</div>

<style>
  .tools {
    --thing: min(var(--tool, 48px), 13cqw);
    display: flex;
    grid-area: tools;
    align-items: center;
    justify-content: space-evenly;
    animation: fade-in var(--beat);
  }

  .tool {
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: var(--touch);
    min-height: var(--touch);
    border-radius: var(--radius);
    font-size: 15px;
    white-space: nowrap;
  }

  .tool:active {
    translate: 0 2px;
  }

  .tool > :global(.drawing) {
    z-index: 1;
  }

  b {
    margin-left: -8px;
    padding-inline: 11px;
  }

  [aria-disabled='true'] {
    --wood: #6f6962;
    --wood-light: #8b857d;
    --wood-shade: #55504a;
  }

  [aria-disabled='true'] > :global(.drawing) {
    filter: grayscale(0.9);
  }

  .tools > :global(.primary) {
    flex: 1;
    min-height: var(--touch);
    padding-inline: var(--space-1);
    font-size: 1em;
  }

  p {
    padding-block: 1px 4px;
    font-size: 13px;
    line-height: 1.2;
    text-align: center;
  }

  time {
    display: block;
    color: var(--gold);
    font-weight: 700;
  }

  /* With height to spare, or no width, each stands over its name. */
  @container screen ((min-aspect-ratio: 6/5) or (min-height: 780px)) {
    .tools {
      --thing: calc(var(--tool, 54px) - 20px);
    }

    .tool {
      flex-direction: column;
      line-height: 1.15;
    }

    b {
      z-index: 1;
      margin: -6px 0 0;
    }
  }

  @container screen (min-aspect-ratio: 6/5) and (max-width: 799px) {
    b {
      --nail: none;
      padding-inline: 3px;
      font-size: 12px;
    }
  }
</style>
