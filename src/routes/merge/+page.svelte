<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { mergePagesText } from '$lib/i18n/merge-pages';
  import StartCorner from '$lib/merge/ui/pages/StartCorner.svelte';
  import StartMenu from '$lib/merge/ui/pages/StartMenu.svelte';
  import { address } from '$lib/platform/address';
  import { save } from '$lib/save/save.svelte';
  import Welcome from '$lib/ui/Welcome.svelte';
  import OwnVillage from '../village/OwnVillage.svelte';
</script>

<Welcome title={appText().brush.merge} tagline={mergePagesText().tagline} back={address('/')}>
  {#snippet corner()}<StartCorner />{/snippet}
  {#snippet scene()}
    <div style:aspect-ratio="1.6">
      {#if save.ready}<OwnVillage />{/if}
    </div>
  {/snippet}
  {#snippet actions()}<StartMenu />{/snippet}
</Welcome>
