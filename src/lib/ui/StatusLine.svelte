<!-- @component A play screen's one line of talk. It keeps its height when empty, so nothing jumps. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import Button from './Button.svelte';
  import closeIcon from './icons/close.svg?raw';

  interface Props {
    /** Two short lines fit at 320 px. */
    text: string | undefined;
    kind?: 'note' | 'lesson' | 'refusal';
    /** Offered beside a lesson. */
    onskip?: () => void;
  }
  let { text, kind = 'note', onskip }: Props = $props();
</script>

<div class={['status', text && ['scroll', kind]]}>
  <p role="status" data-testid="status">{text}</p>
  {#if text && kind === 'lesson' && onskip}
    <Button look="quiet" icon={closeIcon} aria-label={appText().skipLessons} onclick={onskip} />
  {/if}
</div>

<style>
  .status {
    display: flex;
    align-items: center;
    min-height: var(--touch);
    font-size: clamp(13px, 3.8cqw, 15px);
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
    text-wrap: balance;
  }

  p {
    flex: 1;
    padding: var(--space-1) var(--space-2);
  }

  .scroll {
    padding-inline: 2px;
  }

  .scroll p {
    padding-block: 2px;
  }

  .lesson {
    --rod: var(--vermilion);
    box-shadow: 0 0 0 3px var(--gold);
  }

  .refusal {
    --rod: var(--indigo);
  }
</style>
