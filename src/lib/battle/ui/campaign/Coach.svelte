<!-- @component The coach, after a loss: the cause and a hint first, and a winning line-up only if asked again. -->
<script lang="ts">
  import { playText } from '$lib/i18n/battle-play';
  import { freshSeed } from '$lib/platform/device';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import Progress from '$lib/ui/Progress.svelte';
  import type { Advice, Cause } from '../../bot';
  import { budgetFor, fitLineUp, isTooLittle, kindsFor } from '../../campaign';
  import { ECONOMY } from '../../content/chapters';
  import { currentLevel } from '../../controller/campaign';
  import { savedCampaign } from '../../controller/parts';
  import type { Army } from '../../controller/schemas';
  import { Search } from '../../controller/search.svelte';
  import { causeWords } from '../cause-words';
  import portrait from './coach.svg?raw';
  import { levelWords } from './words';

  interface Props {
    id: number;
    /** The line-up that lost. */
    army: Army;
    cause?: Cause;
    onretry: () => void;
    onadvice: (advice: Advice) => void;
    onrestart: () => void;
    onclose: () => void;
  }
  let { id, army, cause, onretry, onadvice, onrestart, onclose }: Props = $props();

  /** An empty bar looks like a text field. */
  const FIRST_SHARE = 0.08;

  const text = $derived(playText().coach);
  const level = $derived(currentLevel(id));
  const bagua = $derived(budgetFor(savedCampaign(), id));
  const told = $derived(cause && causeWords(cause));
  /** A level's own hint knows better than the cause's, and may say the opposite. */
  const hints = $derived.by(() => {
    const { hint, story } = levelWords(id);
    return hint ? [hint] : [told?.hint ?? [], story].flat();
  });
  const search = new Search<Advice | null>((advice) => advice && onadvice(advice));
  const running = $derived(search.status === 'running');
  const isStuck = $derived(isTooLittle(level, bagua) || search.status === 'done');
  const word = $derived.by(() => {
    if (isStuck) return text.tooLittle(bagua, ECONOMY.firstWin);
    return running ? text.searching : search.status === 'failed' ? text.failed : text.oneStar;
  });

  function ask(): void {
    const { ruleset, enemy, arena, knownWin } = level;
    const kinds = kindsFor(savedCampaign(), id);
    const request = { ruleset, kinds, army: fitLineUp(level, army), enemy, arena, bagua, knownWin };
    void search.start({ kind: 'coach', ...request, seed: freshSeed() });
  }
</script>

<Dialog title={text.name} {onclose}>
  {#if told}<p class="cause soft">{told.cause}</p>{/if}
  <div class="talk">
    <Drawing svg={portrait} size="min(84px, 20vw)" />
    <div class="speech" data-testid="hint">
      {#each hints as hint (hint)}<p>{hint}</p>{/each}
    </div>
  </div>
  <Button look={isStuck ? 'plain' : 'primary'} onclick={onretry}>{text.tryMyself}</Button>
  <p class={isStuck ? 'refusal' : 'soft'} role="status">{word}</p>
  {#if running}<Progress label={text.searching} share={Math.max(FIRST_SHARE, search.progress)} />{/if}
  {#if isStuck}
    <Button look="primary" data-testid="start-again" onclick={onrestart}>{playText().startAgain}</Button>
  {:else}
    <!-- One button for both, so that it keeps the focus. -->
    <Button data-testid="line-up" onclick={() => (running ? search.cancel() : ask())}>
      {running ? text.stop : text.lineUp}
    </Button>
  {/if}
</Dialog>

<style>
  .talk {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    line-height: 1.3;
  }

  .talk > :global(.drawing) {
    filter: var(--art-edge);
  }

  .speech {
    position: relative;
    display: grid;
    flex: 1;
    gap: 0.4em;
    padding: 0.6em 0.8em;
    border: var(--outline);
    border-radius: var(--radius);
    background: var(--well);
    font-size: 0.94em;
    font-weight: 600;
  }

  /* The bubble's tail. */
  .speech::before {
    position: absolute;
    top: calc(50% - 7px);
    left: -8px;
    width: 14px;
    height: 14px;
    border: inherit;
    background: inherit;
    content: '';
    clip-path: polygon(0 0, 100% 100%, 0 100%);
    rotate: 45deg;
  }

  .cause,
  [role='status'] {
    line-height: 1.3;
    text-align: center;
  }
</style>
