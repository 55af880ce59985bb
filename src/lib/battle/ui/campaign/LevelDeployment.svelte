<!-- @component Placing an army against a level's enemy. -->
<script lang="ts">
  import { navigate } from '$lib/platform/navigation.svelte';
  import type { Advice } from '../../bot';
  import { chapterOf, runOf, starsFor } from '../../campaign';
  import { campaignStore, currentLevel, levelContext } from '../../controller/campaign';
  import { savedCampaign } from '../../controller/parts';
  import { armyCost, mostBagua, type Placement } from '../../rules/engine';
  import { levelAddress, mapAddress, resultAddress } from '../addresses';
  import Deployment from '../deploy/Deployment.svelte';
  import Briefing from './Briefing.svelte';
  import StarGoal from './StarGoal.svelte';
  import { levelWords } from './words';

  /** `advice` is marked on the floor for as long as its line-up stands there. */
  let { id, advice }: { id: number; advice?: Advice } = $props();

  const spotOf = ({ element, kind, x, y }: Placement): unknown => [element, kind, x, y];

  const level = $derived(currentLevel(id));
  const context = $derived(levelContext(id));
  const run = $derived(runOf(savedCampaign(), chapterOf(id).id));
  const army = $derived(campaignStore.armyOn(id));
  const isAdvised = $derived(String(advice?.army.map(spotOf)) === String(army.map(spotOf)));
  const coached = $derived(campaignStore.isCoached(id, army));
  const stars = $derived(coached ? 1 : starsFor(id, army, level.ruleset));
</script>

<Deployment
  title={levelWords(id).name}
  note={levelWords(id).story}
  {context}
  {army}
  earlier={campaignStore.lastArmyOn(id)}
  lastResult={campaignStore.resultOf(id) && resultAddress(levelAddress(id))}
  changes={isAdvised ? advice?.changes : []}
  mustBrief={level.enemy.some((foe) => foe.guardian)}
  onchange={(next) => campaignStore.deploy(id, next)}
  onconfirm={() => campaignStore.fight(id, army)}
  onback={() => navigate(mapAddress())}
>
  {#snippet caption()}
    <small>
      <StarGoal
        {level}
        {stars}
        {coached}
        purse={mostBagua(context.limit)}
        worth={armyCost(context.ruleset, army)}
      />
    </small>
  {/snippet}
  {#snippet briefing(brief)}<Briefing {level} {brief} won={run.won.includes(id)} />{/snippet}
</Deployment>

<style>
  small {
    --text-soft: var(--on-pigment);
    font-size: 12px;
    white-space: nowrap;
  }
</style>
