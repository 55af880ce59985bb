<!-- @component A free battle's fight and result. The result may be an old one, with another battle under way. -->
<script lang="ts">
  import { freeText } from '$lib/i18n/battle-free';
  import { navigate } from '$lib/platform/navigation.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { fightToWatch, freeStore } from '../../controller/free-battle';
  import { rulesetOf, type FreeBattle, type FreeResult } from '../../controller/schemas';
  import { arenaFor, type Side } from '../../rules/engine';
  import { freeAddress } from '../addresses';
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

  const close = (): void => void navigate(freeAddress());

  function rematch(): void {
    if (result) freeStore.rematch(result);
    close();
  }
</script>

<FightAndResult
  {ruleset}
  placements={armies.flat()}
  arena={arenaFor(ruleset, limits[0])}
  {names}
  {winner}
  heading={typeof winner === 'number' ? text.wins(names[winner]) : undefined}
  impartial={rival === 'friend'}
  links={[fightToWatch(battle), { kind: 'beat', ruleset, limit: limits[sharer], placements: armies[sharer] }]}
  {onfinish}
  onleave={result ? close : onleave}
  onclose={close}
>
  {#if freeStore.battle.step === 'setUp'}
    <div class="row">
      <Button look="primary" data-testid="retry" onclick={rematch}>{text.rematch}</Button>
      <Button onclick={close}>{text.setUp}</Button>
    </div>
  {:else}
    <Button look="primary" onclick={close}>{text.carryOn}</Button>
  {/if}
</FightAndResult>
