<!-- @component Both armies in view, waiting for the tap that starts their fight. -->
<script lang="ts">
  import { freeText } from '$lib/i18n/battle-free';
  import { playText } from '$lib/i18n/battle-play';
  import Button from '$lib/ui/Button.svelte';
  import { claimFocus } from '$lib/ui/keyboard';
  import StatusLine from '$lib/ui/StatusLine.svelte';
  import type { Army } from '../../controller/schemas';
  import type { Arena, Ruleset } from '../../rules/engine';
  import ArenaView from '../arena/ArenaView.svelte';
  import BattleLayout from '../arena/BattleLayout.svelte';
  import TopBar from './TopBar.svelte';
  import SpokenArmies from './SpokenArmies.svelte';
  import Roster from '../fight/Roster.svelte';
  import { standingsOf } from '../../stage';

  interface Props {
    title: string;
    ruleset: Ruleset;
    names: readonly string[];
    armies: readonly Army[];
    arena: Arena;
    /** The address of this battle's last result, if it has one. */
    lastResult?: string;
    onfight: () => void;
    onback: () => void;
  }
  let { title, ruleset, names, armies, arena, lastResult, onfight, onback }: Props = $props();
</script>

<BattleLayout {ruleset}>
  {#snippet bar()}<TopBar {title} {ruleset} {lastResult} {onback} />{/snippet}
  {#snippet stage()}
    <ArenaView {ruleset} {arena} units={armies.flat()} />
    <SpokenArmies {ruleset} {names} {armies} {arena} />
  {/snippet}
  {#snippet panel()}
    <Roster standings={standingsOf({ ruleset, placements: armies.flat() })} />
    <StatusLine text={freeText().versus(armies[0].length, armies[1].length)} />
    <Button look="primary" data-testid="fight" onclick={onfight} {@attach claimFocus}>
      {playText().fight}
    </Button>
  {/snippet}
</BattleLayout>
