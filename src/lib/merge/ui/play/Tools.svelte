<script lang="ts">
  import { shortDay } from '$lib/i18n/dates';
  import { talkText } from '$lib/i18n/merge-talk';
  import Button from '$lib/ui/Button.svelte';
  import hintIcon from '$lib/ui/icons/hint.svg?raw';
  import shopIcon from '$lib/ui/icons/shop.svg?raw';
  import undoIcon from '$lib/ui/icons/undo.svg?raw';
  import { ofAnotherDay } from '../../controller/daily';
  import type { GameStore } from '../../controller/game-store.svelte';
  import { dayOfSeed, type Game } from '../../rules';
  import type { Command } from './commands';

  let { store, game, oncommand }: { store: GameStore; game: Game; oncommand: (command: Command) => void } =
    $props();

  const text = $derived(talkText().tools);
</script>

{#snippet tool(name: 'undo' | 'hint' | 'shop', icon: string, waiting = false)}
  <Button
    {icon}
    data-testid={name}
    data-repeatable={name === 'undo' || undefined}
    aria-disabled={waiting}
    onclick={() => oncommand(name)}
  >
    {text[name]}
  </Button>
{/snippet}

<div class="tools">
  {#if game.over}
    <Button look="primary" onclick={() => oncommand('result')}>{text.result}</Button>
  {:else if game.mode === 'daily' && store.kind !== 'practice'}
    {const day = $derived(dayOfSeed(game.seed))}
    <p data-testid="stakes" data-kind={store.kind}>
      <time datetime={day}>{shortDay(day)}</time>
      {store.kind === 'own' && ofAnotherDay(game) ? text.stakes.earlierDay : text.stakes[store.kind]}
    </p>
  {:else}
    {@render tool('undo', undoIcon, !store.undoable)}
    {@render tool('hint', hintIcon)}
    {#if store.hasShop}{@render tool('shop', shopIcon)}{/if}
  {/if}
</div>

<style>
  .tools {
    display: flex;
    grid-area: tools;
    gap: var(--space-2);
  }

  .tools > :global(*) {
    flex: 1;
    min-height: var(--tool);
    padding-inline: var(--space-1);
  }

  p {
    display: grid;
    place-content: center;
    border: var(--outline);
    border-radius: var(--radius);
    background: var(--card);
    font-size: 14px;
    line-height: 1.25;
    text-align: center;
  }

  time {
    color: var(--accent);
    font: 700 16px var(--font-title);
  }

  @container screen (min-aspect-ratio: 6/5) and (max-height: 599.9px) {
    .tools {
      flex-wrap: wrap;
      gap: 6px;
    }

    .tools > :global(.plain) {
      flex: 1 1 56px;
      flex-direction: column;
      gap: 0;
      font-size: 14px;
    }
  }

  @container screen (min-aspect-ratio: 6/5) and (max-height: 389.9px) {
    .tools :global(.drawing) {
      display: none;
    }
  }

  @container screen (min-aspect-ratio: 6/5) and (min-height: 600px) {
    .tools {
      flex-direction: column;
      gap: 14px;
    }

    .tools > :global(*) {
      max-height: 100px;
    }
  }
</style>
