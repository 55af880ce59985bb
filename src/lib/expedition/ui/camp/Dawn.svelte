<!-- @component The day and its place, unrolled over the foe for a moment as the day begins. It holds up no tap. -->
<script lang="ts">
  import { ELEMENT_ORDER } from '$lib/battle/rules/engine';
  import { expeditionText } from '$lib/i18n/expedition';
  import { levelsText } from '$lib/i18n/levels';
  import { untrack } from 'svelte';
  import type { RunStore } from '../../controller/run-store.svelte';
  import { rulesOf } from '../../rules';
  import { eventsOf } from './beats';

  const { store }: { store: RunStore } = $props();

  const { run, latest } = untrack(() => ({ run: store.run!, latest: store.latest }));
  const { place } = rulesOf(run).days[run.day - 1];
  const chapter = $derived(Object.values(levelsText().chapters)[ELEMENT_ORDER.indexOf(place!) + 1]);
  let isShown = $state(eventsOf(latest).some(({ type }) => type === 'dawn'));
</script>

{#if isShown}
  <p class="scroll" aria-hidden="true" onanimationend={() => (isShown = false)}>
    <b>{expeditionText().day(run.day)}</b>{chapter.name}
  </p>
{/if}

<style>
  p {
    position: absolute;
    inset: auto 14% 57%;
    display: grid;
    padding-block: 0.4em;
    color: var(--text);
    font-size: max(13px, 4.4cqw);
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
    opacity: 0;
    pointer-events: none;
    animation: pass 1.7s;
  }

  b {
    color: var(--accent);
    font-size: 1.9em;
  }

  @keyframes pass {
    10%,
    75% {
      opacity: 1;
    }
  }
</style>
