<!-- @component Asks for a winning change to a line-up that lost, and hands over what it finds. -->
<script lang="ts">
  import { playText } from '$lib/i18n/battle-play';
  import { freshSeed } from '$lib/platform/device';
  import Button from '$lib/ui/Button.svelte';
  import hintIcon from '$lib/ui/icons/hint.svg?raw';
  import Progress from '$lib/ui/Progress.svelte';
  import type { Advice, CoachRequest } from '../../bot';
  import { Search } from '../../controller/search.svelte';

  let { request, onadvice }: { request: Omit<CoachRequest, 'seed'>; onadvice: (advice: Advice) => void } =
    $props();

  /** An empty bar looks like a text field. */
  const FIRST_SHARE = 0.08;

  const text = $derived(playText().coach);
  const search = new Search<Advice | null>((advice) => advice && onadvice(advice));
  const running = $derived(search.status === 'running');
  const word = $derived(
    { idle: '', running: text.searching, done: text.none, failed: text.failed }[search.status],
  );
</script>

<div class={{ running }}>
  <p class={word ? 'soft' : 'unseen'} role="status">{word}</p>
  {#if running}<Progress label={text.searching} share={Math.max(FIRST_SHARE, search.progress)} />{/if}
  <!-- One button for both, so that it keeps the focus. -->
  <Button
    icon={running ? undefined : hintIcon}
    data-testid="coach"
    onclick={() =>
      running ? search.cancel() : search.start({ kind: 'coach', ...request, seed: freshSeed() })}
  >
    {running ? text.stop : search.status === 'idle' ? text.ask : text.again}
  </Button>
</div>

<style>
  div {
    display: grid;
    gap: var(--space-2);
  }

  .running {
    grid-template-columns: 1fr auto;
    gap: 2px var(--space-3);
    align-items: center;
    font-size: 0.87em;
  }

  .running > :global(.button) {
    grid-area: 1 / 2 / span 2;
  }
</style>
