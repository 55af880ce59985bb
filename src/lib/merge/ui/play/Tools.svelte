<!-- @component The things that stand under the board to help: a broom, a lamp and a stall. -->
<script lang="ts">
  import { shortDay } from '$lib/i18n/dates';
  import { talkText } from '$lib/i18n/merge-talk';
  import Button from '$lib/ui/Button.svelte';
  import broom from '$lib/ui/icons/broom.svg?raw';
  import lamp from '$lib/ui/icons/lamp.svg?raw';
  import Tool from '$lib/ui/Tool.svelte';
  import { ofAnotherDay } from '../../controller/daily';
  import type { GameStore } from '../../controller/game-store.svelte';
  import { dayOfSeed, type Game } from '../../rules';
  import stall from '../art/stall.svg?raw';
  import type { Command } from './commands';

  let { store, game, oncommand }: { store: GameStore; game: Game; oncommand: (command: Command) => void } =
    $props();

  const text = $derived(talkText().tools);
</script>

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
    <Tool command="undo" drawing={broom} label={text.undo} waiting={!store.undoable} {oncommand} />
    <Tool command="hint" drawing={lamp} label={text.hint} {oncommand} />
    {#if store.hasShop}<Tool command="shop" drawing={stall} label={text.shop} {oncommand} />{/if}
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

  /* Here each stands over its name, which takes some of the height. */
  @container screen ((min-aspect-ratio: 6/5) or (min-height: 780px)) {
    .tools {
      --thing: calc(var(--tool, 54px) - 20px);
    }
  }
</style>
