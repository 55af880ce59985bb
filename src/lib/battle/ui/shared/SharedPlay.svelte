<!-- @component A link's battle: a fight to watch, or a line-up to beat. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { freeText } from '$lib/i18n/battle-free';
  import { playText } from '$lib/i18n/battle-play';
  import { menuText } from '$lib/i18n/menu';
  import { navigate } from '$lib/platform/navigation.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import { untrack } from 'svelte';
  import type { Army } from '../../controller/schemas';
  import { SharedBattleStore, type SharedFight } from '../../controller/shared-battle';
  import { writeBattleCode, type SharedBattle } from '../../link';
  import { mostUnits } from '../../rules/engine';
  import { drawingOf } from '../../stage/drawings';
  import { resultAddress, sharedAddress, startAddress } from '../addresses';
  import BattleScreen from '../BattleScreen.svelte';
  import ArmiesReady from '../deploy/ArmiesReady.svelte';
  import Deployment from '../deploy/Deployment.svelte';
  import FightAndResult from '../result/FightAndResult.svelte';
  import { ShownFight } from '../result/shown-fight.svelte';
  import { countByKind, kindName } from '../words';

  /** Read once: another link needs another component. */
  let props: { link: SharedBattle } = $props();

  const link = untrack(() => props.link);
  const store = new SharedBattleStore(link);
  const { code, ruleset, arena, foes } = store;
  const { limit } = link;
  const watching = link.kind === 'watch';
  const here = sharedAddress(code);
  const shown = new ShownFight<SharedFight, SharedFight>({
    address: () => here,
    underWay: () => store.underWay,
    lastResult: () => store.result,
  });

  const text = $derived(freeText());
  const title = $derived(watching ? text.watch : text.beat);
  const names = $derived<[string, string]>(
    watching ? [text.players[0], text.players[1]] : [playText().you, playText().enemy],
  );
  const challenge = $derived(
    limit.kind === 'bagua' ? text.beatWithBagua(limit.bagua) : text.beatWithCount(mostUnits(limit)),
  );
  const winner = $derived(shown.result?.winner);
  const lastResult = $derived(store.result && resultAddress(here));

  const toBeat = (placements: Army): SharedBattle => ({ ...link, kind: 'beat', placements });
  const again = (): void => void navigate(here);
  const leave = (): void => void navigate(startAddress());

  function leaveFight(): void {
    if (shown.result) return again();
    store.stop();
    shown.drop();
  }
</script>

<BattleScreen {title}>
  {#if shown.fight}
    {const army = $derived(shown.fight.army)}
    {const placements = $derived([...army, ...foes])}
    {#key shown.key}
      <FightAndResult
        setup={{ ruleset, placements, arena }}
        caption={title}
        {names}
        {winner}
        heading={watching && typeof winner === 'number' ? text.wins(names[winner]) : undefined}
        impartial={watching}
        links={[{ ...link, kind: 'watch', placements }, ...(watching ? [] : [toBeat(army)])]}
        onfinish={(side) => shown.finish((ended) => store.finish(ended, side))}
        onleave={leaveFight}
        primary={watching && winner !== null
          ? {
              label: text.takeOn,
              onclick: () => navigate(sharedAddress(writeBattleCode(toBeat(winner ? foes : army)))),
            }
          : {
              label: watching ? text.watchAgain : winner === 0 ? playText().playAgain : appText().retry,
              testid: 'retry',
              onclick: again,
            }}
        other={{ label: menuText().leave, href: startAddress() }}
      />
    {/key}
  {:else if watching}
    <ArmiesReady
      {title}
      {ruleset}
      {names}
      armies={[store.army, foes]}
      {arena}
      {lastResult}
      onfight={() => store.fight()}
      onback={leave}
    />
  {:else}
    <Deployment
      {title}
      context={{ id: code, ruleset, side: 0, arena, limit, foes }}
      army={store.army}
      note={challenge}
      mustBrief
      {lastResult}
      onchange={(army) => store.deploy(army)}
      onconfirm={() => store.fight()}
      onback={leave}
    >
      {#snippet briefing()}
        <p data-testid="challenge">{challenge}</p>
        <ul>
          {#each countByKind(ruleset, foes) as [kind, count] (kind.id)}
            <li><Drawing svg={drawingOf(kind)} size="2.6em" label={kindName(kind)} />×{count}</li>
          {/each}
        </ul>
      {/snippet}
    </Deployment>
  {/if}
</BattleScreen>

<style>
  p {
    font-size: 1.15em;
    font-weight: 700;
    text-align: center;
    text-wrap: balance;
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
