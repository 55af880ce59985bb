<!-- @component The chosen foe: who stands in its camp, what each fears, and its charms. -->
<script lang="ts">
  import { counterOf } from '$lib/battle/rules/engine';
  import { elementName } from '$lib/battle/ui/words';
  import { expeditionText } from '$lib/i18n/expedition';
  import { dayText } from '$lib/i18n/expedition-day';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import { elementOf, foesOf, rankOf, UNITS, type Run } from '../../rules';
  import CharmCard from '../charms/CharmCard.svelte';
  import { pieceName } from '../names';
  import { pieceArt } from '../piece-art';
  import { sentences, trickOf } from './words';

  const { run, onclose }: { run: Run; onclose: () => void } = $props();

  const { formation, camp, charms } = $derived(foesOf(run)[run.foe]);
  const kinds = $derived(UNITS.filter((unit) => camp.includes(unit)).sort((a, b) => rankOf(b) - rankOf(a)));
</script>

<Dialog title={expeditionText().formations[formation]} {onclose}>
  <ul>
    {#each kinds as unit (unit)}
      <li>
        <Drawing svg={pieceArt(run, unit)} size="52px" />
        <p>
          <b>{pieceName(run, unit)} ×{camp.filter((other) => other === unit).length}</b>
          {sentences(trickOf(run, unit), dayText().foes.weakTo(elementName(counterOf(elementOf(unit)))))}
        </p>
      </li>
    {/each}
  </ul>
  {#each charms as charm, nth (nth)}<CharmCard {run} {charm} />{/each}
</Dialog>

<style>
  li {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding-block: 2px;
    font-size: 0.9em;
    line-height: 1.25;
  }

  li > :global(.drawing) {
    filter: var(--art-edge);
  }

  b {
    display: block;
    font-size: 1.1em;
  }
</style>
