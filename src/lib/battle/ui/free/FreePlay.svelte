<!-- @component A free battle, step by step. Each step is saved, and none touches the campaign. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { freeText } from '$lib/i18n/battle-free';
  import { playText } from '$lib/i18n/battle-play';
  import Button from '$lib/ui/Button.svelte';
  import { freeStore } from '../../controller/free-battle';
  import { rulesetOf, type FreeBattle, type FreeResult } from '../../controller/schemas';
  import { arenaFor } from '../../rules/engine';
  import { freeAddress, resultAddress } from '../addresses';
  import BattleScreen from '../BattleScreen.svelte';
  import ArmiesReady from '../deploy/ArmiesReady.svelte';
  import Deployment from '../deploy/Deployment.svelte';
  import { ShownFight } from '../result/shown-fight.svelte';
  import FreeFight from './FreeFight.svelte';
  import OpponentDeploys from './OpponentDeploys.svelte';
  import SetUp from './SetUp.svelte';
  import WaitingCard from './WaitingCard.svelte';

  const { goTo } = freeStore;
  const shown = new ShownFight<FreeBattle, FreeResult>({
    address: freeAddress,
    underWay: () => (freeStore.battle.step === 'fight' ? freeStore.battle : undefined),
    lastResult: () => freeStore.result,
  });

  const text = $derived(freeText());
  const battle = $derived(shown.fight ?? freeStore.battle);
  const { step, rival, limits, armies } = $derived(battle);
  const ruleset = $derived(rulesetOf(battle));
  const arena = $derived(arenaFor(ruleset, limits[0]));
  const names = $derived([
    rival === 'friend' ? text.players[0] : playText().you,
    rival === 'friend' ? text.players[1] : text.rivals[rival],
  ] as const);
  const side = $derived(step === 'second' ? 1 : 0);
  const note = $derived(
    limits[0].kind === 'sandbox'
      ? text.drag
      : rival === 'friend'
        ? text.hidden
        : (rival === 'peeking' ? text.peeks : text.blind)(names[1]),
  );

  function leaveFight(): void {
    if (freeStore.battle.step === 'fight') goTo('setUp');
    shown.drop();
  }
</script>

{#if step === 'setUp'}
  <SetUp {battle} {names} lastResult={freeStore.result && resultAddress(freeAddress())} />
{:else}
  <BattleScreen title={text.brush.title}>
    {#key shown.key ?? step}
      {#if shown.fight}
        <FreeFight
          {battle}
          result={shown.result}
          {names}
          onfinish={(winner) => shown.finish((ended) => freeStore.finish(ended, winner))}
          onleave={leaveFight}
        />
      {:else if step === 'first' || step === 'second'}
        <Deployment
          title={names[side]}
          context={{
            id: `free ${limits[side].kind} ${side}`,
            ruleset,
            side,
            arena,
            limit: limits[side],
            foes: [],
          }}
          army={armies[side]}
          {note}
          action={text.confirm}
          onchange={(army) => freeStore.deploy(side, army)}
          onconfirm={() => goTo(side ? 'ready' : 'handOver')}
          onback={() => goTo(side ? 'handOver' : 'setUp')}
        />
      {:else if step === 'handOver' && rival !== 'friend'}
        <OpponentDeploys
          request={{ ruleset, army: armies[0], limit: limits[1], strength: rival }}
          ondeployed={freeStore.answerWith}
          oncancel={() => goTo('first')}
        />
      {:else if step === 'handOver' || step === 'handBack'}
        {const to = $derived(step === 'handOver' ? 1 : 0)}
        <WaitingCard side={to} title={text.handOver[to]}>
          <p class="scroll">{text.hidden}</p>
          <Button look="primary" data-testid="take-over" onclick={() => goTo(to ? 'second' : 'first')}>
            {text.takeOver[to]}
          </Button>
          <Button onclick={() => goTo(to ? 'handBack' : 'handOver')}>
            {to ? appText().back : appText().cancel}
          </Button>
        </WaitingCard>
      {:else}
        <ArmiesReady
          title={text.brush.title}
          {ruleset}
          {names}
          {armies}
          {arena}
          onfight={() => goTo('fight')}
          onback={() => goTo('setUp')}
        />
      {/if}
    {/key}
  </BattleScreen>
{/if}
