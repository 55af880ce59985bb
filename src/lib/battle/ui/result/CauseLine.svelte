<!-- @component Why a fight was lost, in one sentence. A tap on it shows the moment. -->
<script lang="ts">
  import { fightText } from '$lib/i18n/battle-fight';
  import Drawing from '$lib/ui/Drawing.svelte';
  import playIcon from '$lib/ui/icons/play.svg?raw';
  import type { Cause } from '../../bot';
  import { causeWords } from '../cause-words';

  /** Until the cause is known it keeps its room, so that nothing moves under a finger. */
  let { cause, onshow }: { cause?: Cause; onshow: () => void } = $props();
</script>

<div aria-live="polite">
  {#if cause}
    <button data-testid="cause" data-cause={cause.type} onclick={onshow}>
      {causeWords(cause).cause}
      <b><Drawing svg={playIcon} size="1.1em" />{fightText().seeMoment}</b>
    </button>
  {/if}
</div>

<style>
  div {
    display: grid;
    min-height: var(--touch);
  }

  button {
    font-weight: 600;
  }

  b {
    color: var(--accent);
    text-decoration-line: underline;
    text-decoration-style: dotted;
    text-underline-offset: 3px;
    white-space: nowrap;
  }
</style>
