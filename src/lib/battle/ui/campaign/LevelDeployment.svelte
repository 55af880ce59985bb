<script lang="ts">
  import { freshSeed } from '$lib/platform/seed';
  import { save } from '$lib/save/save.svelte';
  import type { Advice } from '../../bot';
  import { chapterOf, levelById, runOf, starsFor } from '../../campaign';
  import { commitFight, deploy } from '../../controller/campaign-fight';
  import { DEPLOYMENTS, LINE_UPS, savedCampaign } from '../../controller/parts';
  import { armyCost, type Placement } from '../../rules';
  import Deployment from '../deploy/Deployment.svelte';
  import StarGoal from './StarGoal.svelte';
  import Briefing from './Briefing.svelte';
  import { levelWords } from './words';

  /** `advice` is marked on the floor for as long as its line-up stands there. */
  let { id, advice, onback }: { id: number; advice?: Advice; onback: () => void } = $props();

  const spotOf = ({ element, x, y }: Placement): unknown => [element, x, y];

  const level = $derived(levelById(id));
  const run = $derived(runOf(savedCampaign(), chapterOf(id).id));
  const army = $derived(save.read(DEPLOYMENTS)[id] ?? []);
  const isAdvised = $derived(String(advice?.army.map(spotOf)) === String(army.map(spotOf)));
  const stars = $derived(starsFor(id, army));
</script>

<Deployment
  title={levelWords(id).name}
  note={levelWords(id).story}
  context={{ side: 0, arena: level.arena, foes: level.enemy, limit: { kind: 'bagua', bagua: run.balance } }}
  {army}
  earlier={save.read(LINE_UPS)[id]}
  changes={isAdvised ? advice?.changes : []}
  onchange={(next) => save.change(deploy(id, next))}
  onconfirm={() => save.change(commitFight(freshSeed(), id, army))}
  {onback}
>
  {#snippet caption()}
    <small><StarGoal {level} {stars} worth={armyCost(army)} /></small>
  {/snippet}
  {#snippet briefing(brief)}<Briefing {level} {brief} won={run.won.includes(id)} />{/snippet}
</Deployment>

<style>
  small {
    font-size: clamp(10px, 3.1cqw, 12px);
    white-space: nowrap;
  }

  /* The purse beside it shows the same coin. */
  @container screen (max-width: 385px) {
    small > :global(span > .drawing) {
      display: none;
    }
  }
</style>
