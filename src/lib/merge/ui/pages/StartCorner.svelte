<!-- @component The top corner of the start screen: earlier results, a friend's link, and the purse. -->
<script lang="ts">
  import type { Decoded } from '$lib/core/share-code';
  import PasteLink from '$lib/ui/PasteLink.svelte';
  import Purse from '$lib/ui/Purse.svelte';
  import { decodeGame, encodeGame } from '../../link';
  import { sharedAddress } from '../addresses';
  import LastResults from './LastResults.svelte';

  function addressOf(pasted: string): Decoded<string> {
    const game = decodeGame(pasted);
    if (!game.ok) return game;
    const code = encodeGame(game.value);
    return code.ok ? { ok: true, value: sharedAddress(code.value) } : { ok: false, reason: 'invalid' };
  }
</script>

<div>
  <LastResults />
  <PasteLink {addressOf} />
  <Purse />
</div>

<style>
  div {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 6px;
    align-items: center;
    justify-content: end;
    max-width: calc(100vw - 80px);
  }
</style>
