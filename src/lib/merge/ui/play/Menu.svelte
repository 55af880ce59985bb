<script lang="ts">
  import { address } from '$lib/platform/address';
  import GameMenu from '$lib/ui/GameMenu.svelte';
  import { FIRST_RULESET } from '../../content';
  import type { GameStore } from '../../controller/game-store.svelte';
  import { replayTips, teaches } from '../../controller/tips';
  import { rulesetOf, type Game } from '../../rules';
  import { rulesAddress, viewAddress } from '../addresses';
  import LookChoice from '../lands/LookChoice.svelte';

  let { store, game, onclose }: { store: GameStore; game: Game; onclose: () => void } = $props();
</script>

<GameMenu
  rules={rulesAddress(rulesetOf(game))}
  lastResult={store.lastResult ? viewAddress('result') : undefined}
  leave={{ href: address('/merge/') }}
  ontips={teaches(store) ? replayTips : undefined}
  {onclose}
>
  {#if rulesetOf(game) === FIRST_RULESET}<LookChoice />{/if}
</GameMenu>
