<!-- @component The camp's charms at the near end of the floor. Each jumps as its count of firings grows. -->
<script lang="ts">
  import { wantsLessMotion } from '$lib/platform/motion';
  import Drawing from '$lib/ui/Drawing.svelte';
  import type { Charm } from '../../rules';
  import { hexagramArt } from '../charms/trigram-art';

  const { charms, counts }: { charms: readonly Charm[]; counts: readonly number[] } = $props();

  /** The jump is the first fifth. The rest outlasts the wait for the next, as each end would wake the page. */
  const JUMP = [{ scale: 1.4, easing: 'ease-out' }, { scale: 1, offset: 0.2 }, { scale: 1 }];
  const JUMP_MS = 2000;

  function jump(charm: HTMLElement): () => void {
    const animation = charm.animate(JUMP, JUMP_MS);
    animation.startTime = document.timeline.currentTime;
    return () => animation.cancel();
  }
</script>

<ul aria-hidden="true" data-testid="firings">
  {#each charms as charm, slot (slot)}
    {const count = $derived(counts[slot] ?? 0)}
    <!-- A new function for each count makes it jump again. -->
    <li {@attach count && !wantsLessMotion() ? (item) => jump(item) : undefined}>
      <Drawing svg={hexagramArt(charm)} />
      <span class="signboard" style:--digits={String(count).length}><b>×{count}</b></span>
    </li>
  {/each}
</ul>

<style>
  ul {
    container-type: inline-size;
    position: absolute;
    inset: auto 0 -3%;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    width: 14cqw;
    font-size: max(12px, 3.8cqw);
    font-weight: 800;
    line-height: 1.2;
    transform-origin: bottom;
    will-change: scale;
  }

  span {
    --nail: none;
    margin-top: -0.3em;
    padding: 0 0.3em 3px;
  }

  /* A box of its own, so that a new count does not lay the whole screen out again. */
  b {
    contain: size layout;
    display: block;
    width: calc(1ch * (var(--digits) + 1));
    height: 1.2em;
    font-weight: inherit;
    white-space: nowrap;
  }
</style>
