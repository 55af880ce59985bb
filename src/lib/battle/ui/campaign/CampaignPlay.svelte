<!-- @component A level from deployment to result. A fight that has yet to count comes before any level asked for. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { appText } from '$lib/i18n/app';
  import { playText } from '$lib/i18n/battle-play';
  import { address } from '$lib/platform/address';
  import { save } from '$lib/save/save.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { leaveTo } from '$lib/ui/dialog-history.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import type { Advice } from '../../bot';
  import { deploy } from '../../controller/campaign-fight';
  import { FIGHT, pendingFight, savedCampaign } from '../../controller/parts';
  import type { Army } from '../../controller/schemas';
  import BattleScreen from '../BattleScreen.svelte';
  import LevelDeployment from './LevelDeployment.svelte';
  import LevelFight from './LevelFight.svelte';
  import { levelProblem, levelWords } from './words';

  /** The address's `?level=`. */
  let { asked }: { asked: string | null } = $props();

  /** The fight on screen, which stays there once it has counted, until the player goes on. */
  let watchedId = $state<number>();
  let advice = $state.raw<Advice>();
  const fight = $derived(save.read(FIGHT)?.id === watchedId ? save.read(FIGHT) : pendingFight());
  const problem = $derived(fight ? undefined : levelProblem(asked, savedCampaign()));
  const id = $derived(fight?.level ?? Number(asked));

  $effect(() => void (watchedId = fight?.id));

  async function ondeploy(level: number, army?: Army, advised?: Advice): Promise<void> {
    if (army) save.change(deploy(level, army));
    if (String(level) !== asked) await leaveTo(address(`/battle/play/?level=${level}`));
    advice = advised;
    watchedId = undefined;
  }
</script>

{#if problem}
  <Problem message={problem}>
    <Button look="primary" href={address('/battle/levels/')}>{playText().levels}</Button>
  </Problem>
{:else}
  <BattleScreen title="{levelWords(id).name} · {appText().brush.battle}">
    {#if fight}
      {#key fight.id}<LevelFight {fight} {ondeploy} />{/key}
    {:else}
      {#key id}<LevelDeployment {id} {advice} onback={() => goto(address('/battle/levels/'))} />{/key}
    {/if}
  </BattleScreen>
{/if}
