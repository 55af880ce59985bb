<!-- @component The armies on the floor, for a screen reader. -->
<script lang="ts">
  import type { Army } from '../../controller/schemas';
  import type { Arena } from '../../rules';
  import { lineUpWords } from './words';

  let { names, armies, arena }: { names: readonly string[]; armies: readonly Army[]; arena: Arena } =
    $props();
</script>

<p class="unseen" id="line-ups" data-testid="line-ups">
  {armies.map((army, i) => (army.length > 0 ? lineUpWords(names[i], army, arena) : '')).join(' ')}
</p>
