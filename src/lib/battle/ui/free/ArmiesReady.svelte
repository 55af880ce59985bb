<!-- @component Both armies in view, waiting for the tap that starts their fight. -->
<script lang="ts">
  import { freeText } from '$lib/i18n/battle-free';
  import { playText } from '$lib/i18n/battle-play';
  import Button from '$lib/ui/Button.svelte';
  import StatusLine from '$lib/ui/StatusLine.svelte';
  import type { Army } from '../../controller/schemas';
  import type { Arena } from '../../rules';
  import ArenaView from '../arena/ArenaView.svelte';
  import BattleLayout from '../arena/BattleLayout.svelte';
  import TopBar from '../deploy/TopBar.svelte';
  import SpokenArmies from '../deploy/SpokenArmies.svelte';
  import Roster from '../fight/Roster.svelte';
  import { standingsOf } from '../fight/squads';

  interface Props {
    title: string;
    names: readonly string[];
    armies: readonly Army[];
    arena: Arena;
    onfight: () => void;
    onback: () => void;
  }
  let { title, names, armies, arena, onfight, onback }: Props = $props();
</script>

<BattleLayout>
  {#snippet bar()}<TopBar {title} {onback} />{/snippet}
  {#snippet stage()}
    <ArenaView {arena} units={armies.flat()} />
    <SpokenArmies {names} {armies} {arena} />
  {/snippet}
  {#snippet panel()}
    <Roster standings={standingsOf(armies.flat())} />
    <StatusLine text={freeText().versus(armies[0].length, armies[1].length)} />
    <Button look="primary" data-testid="fight" onclick={onfight}>{playText().fight}</Button>
  {/snippet}
</BattleLayout>
