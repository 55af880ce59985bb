<script lang="ts">
  import StartMenu from '$lib/battle/ui/pages/StartMenu.svelte';
  import BattleDiorama from '$lib/battle/ui/BattleDiorama.svelte';
  import { appText } from '$lib/i18n/app';
  import { battlePagesText } from '$lib/i18n/battle-pages';
  import { address } from '$lib/platform/address';
  import Purse from '$lib/ui/Purse.svelte';
  import Welcome from '$lib/ui/Welcome.svelte';
</script>

<Welcome title={appText().brush.battle} tagline={battlePagesText().start.tagline} back={address('/')}>
  {#snippet corner()}<Purse />{/snippet}
  {#snippet scene()}<BattleDiorama />{/snippet}
  {#snippet actions()}<StartMenu />{/snippet}
</Welcome>
