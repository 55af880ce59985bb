<!-- @component A link's battle: a fight to watch, or a line-up to beat. Nothing of it is saved. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { freeText } from '$lib/i18n/battle-free';
  import { playText } from '$lib/i18n/battle-play';
  import { address } from '$lib/platform/address';
  import Button from '$lib/ui/Button.svelte';
  import { leaveTo } from '$lib/ui/dialog-history.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import type { Army } from '../../controller/schemas';
  import type { SharedBattle } from '../../link';
  import { arenaFor, mirrored, mostUnits, type Side } from '../../rules';
  import BattleScreen from '../BattleScreen.svelte';
  import Deployment from '../deploy/Deployment.svelte';
  import { faceOf, squadsOf } from '../fight/squads';
  import { nameOf } from '../deploy/words';
  import FightAndResult from '../result/FightAndResult.svelte';
  import ArmiesReady from './ArmiesReady.svelte';

  let { shared }: { shared: SharedBattle } = $props();

  const text = $derived(freeText());
  const { limit } = $derived(shared);
  const arena = $derived(arenaFor(limit));
  const sideOf = (side: Side): Army => shared.placements.filter((unit) => unit.side === side);

  let watching = $derived(shared.kind === 'watch');
  let army = $derived(sideOf(0));
  let foes = $derived(sideOf(1));
  let fighting = $state(false);
  let winner = $state<Side | null>(null);

  const placements = $derived([...army, ...foes]);
  const title = $derived(watching ? text.watch : text.beat);
  const names = $derived<[string, string]>(
    watching ? [text.players[0], text.players[1]] : [playText().you, playText().enemy],
  );

  const note = $derived(
    limit.kind === 'bagua' ? text.beatWithBagua(limit.bagua) : text.beatWithCount(mostUnits(limit)),
  );

  const fight = (): void => void (fighting = true);
  const stop = (): void => void (fighting = false);
  const leave = (): void => void leaveTo(address('/battle/'));

  function takeOnWinner(): void {
    stop();
    if (winner === 0) foes = mirrored(army);
    army = [];
    watching = false;
  }
</script>

<!-- On the sandbox's floor the units are too small to tell apart. -->
{#snippet foesByKind()}
  <p>{note}</p>
  <ul>
    {#each squadsOf(foes, 1) as squad (squad[0])}
      <li>
        <Drawing svg={faceOf(foes[squad[0]])} size="2.6em" label={nameOf(foes[squad[0]])} />×{squad.length}
      </li>
    {/each}
  </ul>
{/snippet}

<BattleScreen {title}>
  {#if fighting}
    <FightAndResult
      {placements}
      {arena}
      {names}
      heading={watching && winner !== null ? text.wins(names[winner]) : undefined}
      impartial={watching}
      links={[
        { kind: 'watch', limit, placements },
        ...(watching ? [] : [{ kind: 'beat', limit, placements: army } as const]),
      ]}
      onfinish={(side) => (winner = side)}
      onleave={stop}
      onclose={stop}
    >
      {#if watching && winner !== null}
        <Button look="primary" onclick={takeOnWinner}>{text.takeOn}</Button>
      {:else}
        <Button look="primary" data-testid="retry" onclick={stop}>
          {watching ? text.watchAgain : winner === 0 ? playText().playAgain : appText().retry}
        </Button>
      {/if}
      <Button href={address('/battle/')}>{playText().toStart}</Button>
    </FightAndResult>
  {:else if watching}
    <ArmiesReady {title} {names} armies={[army, foes]} {arena} onfight={fight} onback={leave} />
  {:else}
    <Deployment
      {title}
      context={{ side: 0, arena, limit, foes }}
      {army}
      {note}
      briefing={limit.kind === 'sandbox' ? foesByKind : undefined}
      onchange={(next) => (army = next)}
      onconfirm={fight}
      onback={leave}
    />
  {/if}
</BattleScreen>

<style>
  p {
    text-align: center;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.4em;
    justify-content: center;
    font-weight: 700;
  }

  li > :global(.drawing) {
    filter: var(--art-edge);
  }
</style>
