<!-- @component A free battle's fight and result. The result may be an old one, with another battle under way. -->
<script lang="ts">
  import { freeText } from '$lib/i18n/battle-free';
  import { menuText } from '$lib/i18n/menu';
  import { navigate } from '$lib/platform/navigation.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { fightToWatch, freeStore } from '../../controller/free-battle';
  import { rulesetOf, type FreeBattle, type FreeResult } from '../../controller/schemas';
  import { arenaFor, type Side } from '../../rules/engine';
  import { freeAddress, startAddress } from '../addresses';
  import FightAndResult from '../result/FightAndResult.svelte';

  interface Props {
    battle: FreeBattle;
    result?: FreeResult;
    names: readonly [string, string];
    onfinish: (winner: Side | null) => void;
    onleave: () => void;
  }
  let { battle, result, names, onfinish, onleave }: Props = $props();

  const text = $derived(freeText());
  const { rival, limits, armies } = $derived(battle);
  const ruleset = $derived(rulesetOf(battle));
  const winner = $derived(result?.winner);
  /** Between friends, the line-up to beat is the one that won. */
  const sharer = $derived(winner && rival === 'friend' ? 1 : 0);

  const isIdle = $derived(freeStore.battle.step === 'setUp');

  const close = (): void => void navigate(freeAddress());

  function rematch(): void {
    if (result) freeStore.rematch(result);
    close();
  }
</script>

<FightAndResult
  setup={{ ruleset, placements: armies.flat(), arena: arenaFor(ruleset, limits[0]) }}
  caption={text.brush.title}
  {names}
  {winner}
  heading={typeof winner === 'number' ? text.wins(names[winner]) : undefined}
  impartial={rival === 'friend'}
  links={[fightToWatch(battle), { kind: 'beat', ruleset, limit: limits[sharer], placements: armies[sharer] }]}
  {onfinish}
  onleave={result ? close : onleave}
  primary={isIdle
    ? { label: text.rematch, testid: 'retry', onclick: rematch }
    : { label: text.carryOn, onclick: close }}
  other={isIdle ? { label: text.setUp, onclick: close } : undefined}
>
  {#snippet more()}<Button href={startAddress()}>{menuText().leave}</Button>{/snippet}
</FightAndResult>
