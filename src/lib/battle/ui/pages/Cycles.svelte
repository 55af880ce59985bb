<!-- @component The two cycles: the wheel, and what the element chosen on it does. -->
<script lang="ts">
  import { battlePagesText } from '$lib/i18n/battle-pages';
  import { elementsText } from '$lib/i18n/elements';
  import Seal from '$lib/ui/Seal.svelte';
  import { fedBy, overcomeBy, playableKinds, type Element, type Ruleset } from '../../rules/engine';
  import UnitCard from '../deploy/UnitCard.svelte';
  import Topic from './Topic.svelte';
  import Wheel from './Wheel.svelte';

  let { ruleset }: { ruleset: Ruleset } = $props();

  let chosen = $state<Element>('wood');

  const text = $derived(battlePagesText().help);
  const { names, brush } = $derived(elementsText());
  const { numbers } = $derived(ruleset);
  const kinds = $derived(playableKinds(ruleset).filter(({ element }) => element === chosen));
</script>

<Topic title={text.wheel} least="18rem">
  <Wheel bind:chosen />
  <div class="stack">
    <div class="stack" aria-live="polite" data-testid="cycles">
      <p>
        <span aria-hidden="true"><Seal text={brush.overcomes} /></span>
        {text.overcomes(names[chosen], names[overcomeBy(chosen)], numbers.onOvercome, numbers.onOvercomer)}
      </p>
      <p>
        <span aria-hidden="true"><Seal text={brush.feeds} tone="pine" /></span>
        {text.feeds(names[chosen], names[fedBy(chosen)], numbers.fedHit, numbers.onFeeder)}
      </p>
    </div>
    {#each kinds as kind (kind.id)}<div class="facts"><UnitCard {kind} /></div>{/each}
  </div>
</Topic>

<style>
  .stack {
    align-content: center;
  }

  p {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    overflow-wrap: anywhere;
  }

  .facts {
    font-size: min(1em, 0.25em + 2.6vw);
  }

  span {
    font-size: 22px;
  }
</style>
