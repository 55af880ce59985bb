<script lang="ts">
  import { landsText } from '$lib/i18n/lands';
  import { LAND_MODES } from '$lib/merge/content';
  import LandCard from '$lib/merge/ui/lands/LandCard.svelte';
  import { address } from '$lib/platform/address';
  import { save } from '$lib/save/save.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Purse from '$lib/ui/Purse.svelte';
</script>

<Page title={landsText().brush.title} back={address('/merge/')}>
  {#snippet corner()}<Purse />{/snippet}
  <p class="scroll">{landsText().intro}</p>
  {#if save.ready}
    <ul>
      {#each LAND_MODES as mode (mode)}<LandCard {mode} />{/each}
    </ul>
  {/if}
</Page>

<style>
  p {
    padding: var(--space-2) var(--space-4);
    text-align: center;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 22rem), 1fr));
    gap: var(--space-4);
    margin: 0;
    padding: 0;
    list-style: none;
  }

  @media (min-width: 60rem) {
    p {
      align-self: center;
    }

    ul {
      grid-template-columns: repeat(5, minmax(0, 1fr));
      gap: 24px;
      margin-block: auto;
      padding: var(--space-4) var(--space-2);
    }
  }
</style>
