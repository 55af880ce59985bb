<!-- @component The menu of every game: carry on, the ways out, the game's own buttons, and the sound. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { menuText } from '$lib/i18n/menu';
  import { address } from '$lib/platform/address';
  import type { Snippet } from 'svelte';
  import ruleScroll from './art/rule-scroll.svg?raw';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import playIcon from './icons/play.svg?raw';
  import signpost from './icons/signpost.svg?raw';
  import star from './icons/star.svg?raw';
  import wheel from './icons/wheel.svg?raw';
  import SoundSwitches from './SoundSwitches.svelte';
  import Waypoint from './Waypoint.svelte';

  interface Props {
    title?: string;
    /** Addresses. */
    rules?: string;
    lastResult?: string;
    leave: { href: string } | { onclick: () => void };
    /** Has the game's tips shown again, if it has any. */
    ontips?: () => void;
    onclose: () => void;
    /** Before all else, and after the ways out. */
    head?: Snippet;
    children?: Snippet;
  }
  let { title, rules, lastResult, leave, ontips, onclose, head, children }: Props = $props();

  const text = $derived(menuText());
</script>

<Dialog title={title ?? text.title} {onclose}>
  {@render head?.()}
  <Button look="primary" icon={playIcon} onclick={onclose}>{text.resume}</Button>
  <div>
    {#if rules}<Waypoint drawing={ruleScroll} name={text.rules} href={rules} />{/if}
    {#if lastResult}<Waypoint drawing={star} name={text.lastResult} href={lastResult} />{/if}
    <Waypoint drawing={wheel} name={appText().settings} href={address('/settings/')} />
    <Waypoint drawing={signpost} name={text.leave} {...leave} />
  </div>
  {@render children?.()}
  <SoundSwitches />
  {#if ontips}
    <Button look="quiet" onclick={() => (ontips(), onclose())}>{appText().replayLessons}</Button>
  {/if}
</Dialog>

<style>
  div {
    --waypoint: 50px;
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-2) 2px;
    padding-bottom: var(--space-2);
    border-radius: 0 0 var(--radius) var(--radius);
    background: linear-gradient(#0000 34px, var(--scene-grass) 0);
  }

  /* A name breaks only between its words. */
  div > :global(.waypoint) {
    flex: 1 1 min-content;
    grid-template-columns: auto;
  }

  div > :global(.waypoint:first-child) {
    flex-basis: 4.4rem;
  }

  div :global(.waypoint > b) {
    overflow-wrap: normal;
  }
</style>
