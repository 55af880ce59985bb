<!-- @component A level from deployment to result. A fight that has yet to count comes before any level asked for. -->
<script lang="ts">
  import { afterNavigate, beforeNavigate } from '$app/navigation';
  import { page } from '$app/state';
  import { appText } from '$lib/i18n/app';
  import { playText } from '$lib/i18n/battle-play';
  import { paramOf } from '$lib/platform/address';
  import { goBack, navigate } from '$lib/platform/navigation.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import type { Advice } from '../../bot';
  import { editionOf } from '../../campaign';
  import { campaignStore, endsRun } from '../../controller/campaign';
  import { savedCampaign } from '../../controller/parts';
  import { rulesetOf, type Army, type CampaignFight, type LevelResult } from '../../controller/schemas';
  import { isResultAddress, levelAddress, mapAddress } from '../addresses';
  import BattleScreen from '../BattleScreen.svelte';
  import { ShownFight } from '../result/shown-fight.svelte';
  import LevelDeployment from './LevelDeployment.svelte';
  import LevelFight from './LevelFight.svelte';
  import { levelProblem, levelWords } from './words';

  const asked = $derived(paramOf(page.url, 'level'));
  const shown: ShownFight<CampaignFight, LevelResult> = new ShownFight({
    address: () => (shown.fight ? levelAddress(shown.fight.level) : levelAddress(asked ?? '')),
    underWay: () => campaignStore.underWay,
    lastResult: () => campaignStore.resultOf(Number(asked)),
    isDiscarded: campaignStore.isDiscarded,
  });
  const { fight, result, key } = $derived(shown);
  const id = $derived(fight?.level ?? Number(asked));
  const problem = $derived(fight ? undefined : levelProblem(asked, savedCampaign()));

  let advice = $state.raw<Advice>();
  /** Back from a level passes over the tries and results of those before it, to where the player came in. */
  let passing = $state(false);

  $effect(() => {
    if (!passing && fight && !result && String(fight.level) !== asked)
      void navigate(levelAddress(fight.level), { replace: true });
  });

  beforeNavigate(({ to, delta = 0 }) => {
    if (to?.route.id === page.route.id)
      passing = delta < 0 && (passing || paramOf(to.url, 'level') !== asked);
  });

  // Back from a result finds the army where it stood before the fight.
  afterNavigate(({ from, delta = 0 }) => {
    if (passing) return void goBack(mapAddress());
    if (delta >= 0 || !from || !isResultAddress(from.url) || paramOf(from.url, 'level') !== asked) return;
    const last = campaignStore.resultOf(id);
    if (last && !endsRun(last) && !fight && !problem && campaignStore.armyOn(id).length === 0)
      campaignStore.deploy(id, last.army);
  });

  function ondeploy(level: number, army?: Army, advised?: Advice): void {
    if (army) campaignStore.replaceArmy(level, army);
    advice = advised;
    void navigate(levelAddress(level));
  }
</script>

{#if passing}
  <!-- Nothing, so that no old result flashes by. -->
{:else if problem}
  <Problem message={problem}>
    <Button look="primary" href={mapAddress()}>{playText().map}</Button>
  </Problem>
{:else}
  <BattleScreen
    title="{levelWords(id, fight && editionOf(rulesetOf(fight))).name} · {appText().brush.battle}"
  >
    {#if fight}
      {#key key}
        <LevelFight
          {fight}
          {result}
          opening={result || String(id) === asked ? undefined : playText().stillUnderWay(id)}
          onfinish={(winner) => shown.finish((ended) => campaignStore.finish(ended, winner), endsRun)}
          {ondeploy}
        />
      {/key}
    {:else}
      {#key id}<LevelDeployment {id} {advice} />{/key}
    {/if}
  </BattleScreen>
{/if}
