<script lang="ts">
  import { playText } from '$lib/i18n/merge-play';
  import Button from '$lib/ui/Button.svelte';
  import Counter from '$lib/ui/Counter.svelte';
  import menuIcon from '$lib/ui/icons/menu.svg?raw';
  import restartIcon from '$lib/ui/icons/restart.svg?raw';
  import Purse from '$lib/ui/Purse.svelte';
  import type { Game } from '../../rules';
  import type { Command } from './commands';
  import Hand from './Hand.svelte';

  let { game, oncommand }: { game?: Game; oncommand: (command: Command) => void } = $props();

  const LAST_STEPS = 10;
  const text = $derived(playText());
  const steps = $derived(game ? game.steps : 0);
</script>

<div class="nav">
  <Button icon={menuIcon} aria-label={text.menu} onclick={() => oncommand('menu')} />
  <Button icon={restartIcon} aria-label={text.restart} onclick={() => oncommand('restart')} />
</div>
<div class="purse"><Purse /></div>
<div class={['tally score', { unread: !game }]} style:--digits={Math.max(4, `${game?.score}`.length + 1)}>
  <Counter label={text.score} value={game?.score ?? 0} testid={game && 'score'} />
</div>
<Hand {game} />
<div class={['tally steps', { unread: !game, few: steps !== null && steps <= LAST_STEPS }]}>
  <Counter label={text.steps} value={steps} testid={game && 'steps'} />
</div>

<style>
  .nav {
    display: flex;
    grid-area: nav;
    gap: 6px;
    align-items: center;
  }

  .purse {
    grid-area: purse;
    place-self: center end;
    /* Six digits fit beside the hand on the narrowest phone. */
    --space-2: 4px;
    --space-3: 8px;
    font-size: min(4vw, 1em);
  }

  .tally {
    container-type: inline-size;
    display: grid;
    /* Read here: further in, its `cqw` would be a share of this box and not of the screen. */
    font-size: var(--figure);
  }

  .score {
    grid-area: score;
  }

  .steps {
    grid-area: steps;
  }

  .tally > :global(.counter) {
    flex-direction: column;
    gap: 0;
    justify-content: center;
    padding: max(0px, 0.5em - 10px) 0;
    border-radius: var(--radius);
    box-shadow:
      inset 0 -3px 0 var(--card-shade),
      0 2px 0 var(--shadow);
    /* A length, so that a long score in smaller type keeps its label level with the other. */
    line-height: 1.15em;
  }

  .tally :global(.soft) {
    font-size: clamp(12px, 0.45em, 16px);
    line-height: 1.15;
  }

  .tally :global(b) {
    padding-bottom: 3px;
    font-size: min(125cqw / var(--digits, 4), 1em);
  }

  .few :global(b) {
    color: var(--accent);
  }

  .unread :global(b) {
    visibility: hidden;
  }
</style>
