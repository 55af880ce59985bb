<!-- @component The way back to each mode's last result, with its review and its link. -->
<script lang="ts">
  import { mergePagesText } from '$lib/i18n/merge-pages';
  import { grouped } from '$lib/i18n/numbers';
  import { piecesText } from '$lib/i18n/pieces';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import chartIcon from '$lib/ui/icons/chart.svg?raw';
  import Stars from '$lib/ui/Stars.svelte';
  import { ALL_MODES } from '../../content';
  import { GameStore } from '../../controller/game-store.svelte';
  import { rulesetOf, starsAt } from '../../rules';
  import { modeAddress } from '../addresses';

  const text = $derived(mergePagesText());
  const games = $derived(ALL_MODES.flatMap((mode) => new GameStore(mode).lastResult?.game ?? []));
  let open = $state(false);
</script>

{#if games.length > 0}
  <Button icon={chartIcon} data-testid="results" aria-label={text.results} onclick={() => (open = true)} />
{/if}
{#if open}
  <Dialog title={text.lastResults} onclose={() => (open = false)}>
    {#each games as game (game.mode)}
      <Button href={modeAddress(game.mode, 'result')}>
        <span class="line">
          <span>{piecesText().mode[game.mode]}</span>
          <span>{grouped(game.score)}</span>
          <Stars count={starsAt(rulesetOf(game), game.mode, game.score)} size="18px" />
        </span>
      </Button>
    {/each}
  </Dialog>
{/if}

<style>
  .line {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    align-items: center;
  }

  .line > :first-child {
    margin-right: auto;
  }
</style>
