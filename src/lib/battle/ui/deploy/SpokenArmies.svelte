<!-- @component The armies on the floor, for a screen reader. -->
<script lang="ts">
  import type { Army } from '../../controller/schemas';
  import type { Arena, Ruleset } from '../../rules/engine';
  import { lineUpWords } from './words';

  interface Props {
    ruleset: Ruleset;
    arena: Arena;
    names: readonly string[];
    armies: readonly Army[];
  }
  let { ruleset, arena, names, armies }: Props = $props();
</script>

<p class="unseen" id="line-ups" data-testid="line-ups">
  {armies
    .map((army, i) => (army.length > 0 ? lineUpWords(names[i], army, { ruleset, arena }) : ''))
    .join(' ')}
</p>
