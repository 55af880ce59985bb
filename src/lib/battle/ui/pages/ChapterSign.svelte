<!-- @component A chapter's signboard: its name and bagua, and the way to start it again or to open it. -->
<script lang="ts">
  import { battlePagesText } from '$lib/i18n/battle-pages';
  import { elementsText } from '$lib/i18n/elements';
  import Button from '$lib/ui/Button.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Counter from '$lib/ui/Counter.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import lockIcon from '$lib/ui/icons/lock.svg?raw';
  import type { Chapter } from '../../campaign';
  import { campaignStore } from '../../controller/campaign';
  import { DRAWINGS } from '../../stage/drawings';
  import { chapterWords } from '../campaign/words';

  interface Props {
    chapter: Chapter;
    balance: number;
    /** Why it is shut, if it is. */
    lock?: string;
    /** A fight has counted in this run. */
    begun: boolean;
    /** The fight under way is one of its own. */
    fighting: boolean;
  }
  let { chapter, balance, lock, begun, fighting }: Props = $props();

  const text = $derived(battlePagesText().map);
  const { name, story } = $derived(chapterWords(chapter.id));
  let asking = $state(false);

  function restart(): void {
    campaignStore.startAgain(chapter.id);
    asking = false;
  }
</script>

<div class="card">
  <h2>{name}</h2>
  <p class="soft">{story}</p>
  <div class="run">
    <Counter
      icon={DRAWINGS.bagua}
      label={elementsText().bagua}
      value={balance}
      testid="balance-{chapter.id}"
    />
    {#if lock}
      <p><Drawing svg={lockIcon} size="18px" /> {lock}</p>
    {:else if begun || fighting}
      <Button look="quiet" onclick={() => (asking = true)}>
        {text.again}<span class="unseen">{name}</span>
      </Button>
    {/if}
  </div>
</div>

{#if asking}
  <Confirm
    title={text.againTitle(name)}
    action={text.again}
    onconfirm={restart}
    oncancel={() => (asking = false)}
  >
    <p>{text.againMeans(chapter.start)}</p>
    {#if fighting}<p class="refusal">{text.againDiscards}</p>{/if}
  </Confirm>
{/if}

<style>
  .card {
    padding: 10px var(--space-3) 6px;
    border-radius: var(--radius);
    box-shadow:
      inset 0 0 0 3px var(--card),
      inset 0 0 0 5px var(--tint),
      0 4px 0 var(--shadow);
    text-align: center;
    text-wrap: balance;
  }

  h2 {
    font-size: 1.3rem;
  }

  .run {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    align-items: center;
    justify-content: center;
    min-height: 48px;
    padding-top: var(--space-1);
    font-size: 0.875rem;
    font-weight: 600;
  }
</style>
