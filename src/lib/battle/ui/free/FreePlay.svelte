<!-- @component A free battle, step by step. Each step is saved, and none touches the campaign. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { freeText } from '$lib/i18n/battle-free';
  import { save } from '$lib/save/save.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { fightToWatch, fought, moveOn, withArmy } from '../../controller/free-battle';
  import { FREE_BATTLE } from '../../controller/parts';
  import type { FreeBattle } from '../../controller/schemas';
  import { arenaFor, type Side } from '../../rules';
  import BattleScreen from '../BattleScreen.svelte';
  import Deployment from '../deploy/Deployment.svelte';
  import FightAndResult from '../result/FightAndResult.svelte';
  import ArmiesReady from './ArmiesReady.svelte';
  import WaitingCard from './WaitingCard.svelte';
  import OpponentDeploys from './OpponentDeploys.svelte';
  import SetUp from './SetUp.svelte';

  /** A battle that has ended stays on screen, while the record is already back at the set-up. */
  let ended = $state.raw<{ battle: FreeBattle; winner: Side | null }>();

  const text = $derived(freeText());
  const battle = $derived(ended?.battle ?? save.read(FREE_BATTLE));
  const { step, rival, limits, armies } = $derived(battle);
  const arena = $derived(arenaFor(limits[0]));
  const placements = $derived(armies.flat());
  const names = $derived([
    text.players[0],
    rival === 'friend' ? text.players[1] : text.rivals[rival],
  ] as const);
  const side = $derived(step === 'second' ? 1 : 0);
  /** Between friends, the line-up to beat is the one that won. */
  const sharer = $derived(ended?.winner && rival === 'friend' ? 1 : 0);
  const note = $derived(
    limits[0].kind === 'sandbox' ? text.drag : rival === 'friend' ? text.hidden : text.answers(names[1]),
  );

  function onchange(next: FreeBattle): void {
    save.change(moveOn(ended ? fought(battle) : battle, next));
    ended = undefined;
  }

  const goTo = (step: FreeBattle['step']): void => onchange({ ...battle, step });

  function onfinish(winner: Side | null): void {
    ended = { battle, winner };
    save.change(moveOn(battle, fought(battle)));
  }
</script>

{#if step === 'setUp'}
  <SetUp {battle} {names} {onchange} />
{:else}
  <BattleScreen title={text.brush.title}>
    {#if step === 'first' || step === 'second'}
      {#key side}
        <Deployment
          title={names[side]}
          context={{ side, arena, limit: limits[side], foes: [] }}
          army={armies[side]}
          {note}
          action={text.confirm}
          onchange={(army) => onchange(withArmy(battle, side, army))}
          onconfirm={() => goTo(side ? 'ready' : 'handOver')}
          onback={() => goTo(side ? 'handOver' : 'setUp')}
        />
      {/key}
    {:else if step === 'handOver' && rival !== 'friend'}
      <OpponentDeploys
        request={{ army: armies[0], limit: limits[1], strength: rival }}
        ondeployed={(army) => onchange({ ...withArmy(battle, 1, army), step: 'ready' })}
        oncancel={() => goTo('first')}
      />
    {:else if step === 'handOver'}
      <WaitingCard title={text.handOver}>
        <p>{text.hidden}</p>
        <Button look="primary" data-testid="take-over" onclick={() => goTo('second')}>{text.takeOver}</Button>
        <Button look="quiet" onclick={() => goTo('first')}>{appText().back}</Button>
      </WaitingCard>
    {:else if step === 'ready'}
      <ArmiesReady
        title={text.brush.title}
        {names}
        {armies}
        {arena}
        onfight={() => goTo('fight')}
        onback={() => goTo('setUp')}
      />
    {:else}
      <FightAndResult
        {placements}
        {arena}
        {names}
        heading={ended && ended.winner !== null ? text.wins(names[ended.winner]) : undefined}
        impartial={rival === 'friend'}
        links={[
          fightToWatch(limits, placements),
          { kind: 'beat', limit: limits[sharer], placements: armies[sharer] },
        ]}
        {onfinish}
        onleave={() => goTo('setUp')}
        onclose={() => goTo('setUp')}
      >
        <div class="row">
          <Button look="primary" data-testid="retry" onclick={() => goTo('first')}>{text.rematch}</Button>
          <Button onclick={() => goTo('setUp')}>{text.setUp}</Button>
        </div>
      </FightAndResult>
    {/if}
  </BattleScreen>
{/if}
