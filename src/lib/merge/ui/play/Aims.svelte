<!-- @component A tap on the purse tells all that there is to play for: stars, a landmark, and what coins build. -->
<script lang="ts">
  import { landsText } from '$lib/i18n/lands';
  import { menuText } from '$lib/i18n/menu';
  import { talkText } from '$lib/i18n/merge-talk';
  import { piecesText } from '$lib/i18n/pieces';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import coin from '$lib/ui/icons/coin.svg?raw';
  import star from '$lib/ui/icons/star.svg?raw';
  import { NextBuilding } from '$lib/village';
  import { modeOf, rulesetOf, type Game } from '../../rules';
  import { DRAWINGS } from '../drawings';

  let { game }: { game: Game } = $props();

  let open = $state(false);
  const onclose = (): void => void (open = false);
  const text = $derived(talkText().aims);
</script>

<button type="button" aria-label={text.title} onclick={() => (open = true)}></button>

{#if open}
  {const rules = $derived(rulesetOf(game))}
  {const landmark = $derived(rules.land?.landmark)}
  <Dialog title={text.title} {onclose}>
    {#if landmark}
      <p>
        <Drawing svg={DRAWINGS[landmark]} size="36px" />
        <span>
          <b>{landsText().forVillage(piecesText().name[landmark])}</b><br />
          {landsText().land[game.mode].aim}
        </span>
      </p>
    {/if}
    <p><Drawing svg={star} size="36px" />{text.stars(modeOf(rules, game.mode).stars)}</p>
    <p><Drawing svg={coin} size="36px" />{text.coins(rules.pointsPerCoin)}</p>
    <NextBuilding />
    <Button look="primary" onclick={onclose}>{menuText().resume}</Button>
  </Dialog>
{/if}

<style>
  /* It lies over the purse. */
  button {
    grid-area: purse;
    place-self: center end;
    width: 72px;
    height: var(--touch);
    border-radius: 2em;
  }

  p {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-3);
    align-items: center;
    line-height: 1.25;
    text-align: start;
  }
</style>
