<!-- @component Asks for a winning change to a line-up that lost, and hands over what it finds. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { playText } from '$lib/i18n/battle-play';
  import { freshSeed } from '$lib/platform/seed';
  import Button from '$lib/ui/Button.svelte';
  import hintIcon from '$lib/ui/icons/hint.svg?raw';
  import Progress from '$lib/ui/Progress.svelte';
  import type { Advice, CoachRequest } from '../../bot';
  import { Search } from '../../controller/search.svelte';

  let { request, onadvice }: { request: Omit<CoachRequest, 'seed'>; onadvice: (advice: Advice) => void } =
    $props();

  const text = $derived(playText().coach);
  const search = new Search<Advice | null>((advice) => advice && onadvice(advice));
  const running = $derived(search.status === 'running');
  const word = $derived(
    { idle: '', running: text.searching, done: text.none, failed: text.failed }[search.status],
  );
</script>

<div class="stack">
  <Button
    icon={running ? undefined : hintIcon}
    data-testid="coach"
    onclick={() =>
      running ? search.cancel() : search.start({ kind: 'coach', ...request, seed: freshSeed() })}
  >
    {running ? appText().cancel : search.status === 'idle' ? text.ask : text.again}
  </Button>
  {#if running}<Progress label={text.searching} share={search.progress} />{/if}
  <p class={word ? 'soft' : 'unseen'} role="status">{word}</p>
</div>
