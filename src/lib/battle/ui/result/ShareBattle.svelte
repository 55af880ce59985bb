<script lang="ts">
  import { playText } from '$lib/i18n/battle-play';
  import { address } from '$lib/platform/address';
  import ShareButton from '$lib/ui/ShareButton.svelte';
  import { writeBattleCode, type SharedBattle } from '../../link';

  let { battle }: { battle: SharedBattle } = $props();
</script>

<ShareButton
  label={playText().share[battle.kind]}
  link={() => ({
    address: address(`/battle/shared/#${writeBattleCode(battle)}`),
    text: playText().invite[battle.kind],
  })}
/>
