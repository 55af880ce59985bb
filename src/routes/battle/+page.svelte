<script lang="ts">
  import { sharedAddress } from '$lib/battle/ui/addresses';
  import StartMenu from '$lib/battle/ui/pages/StartMenu.svelte';
  import BattleDiorama from '$lib/battle/ui/BattleDiorama.svelte';
  import type { Decoded } from '$lib/core/share-code';
  import { appText } from '$lib/i18n/app';
  import { battlePagesText } from '$lib/i18n/battle-pages';
  import { address } from '$lib/platform/address';
  import PasteLink from '$lib/ui/PasteLink.svelte';
  import Purse from '$lib/ui/Purse.svelte';
  import Welcome from '$lib/ui/Welcome.svelte';

  async function addressOf(pasted: string): Promise<Decoded<string>> {
    const { readBattleCode, writeBattleCode } = await import('$lib/battle/link');
    const found = readBattleCode(pasted);
    return found.ok ? { ok: true, value: sharedAddress(writeBattleCode(found.value)) } : found;
  }
</script>

<Welcome title={appText().brush.battle} tagline={battlePagesText().start.tagline} back={address('/')}>
  {#snippet corner()}<PasteLink {addressOf} /><Purse />{/snippet}
  {#snippet scene()}<BattleDiorama />{/snippet}
  {#snippet actions()}<StartMenu />{/snippet}
</Welcome>
