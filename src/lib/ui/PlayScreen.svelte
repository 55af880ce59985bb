<!--
@component A screen that does not scroll, with sound and the guards of a play surface. It is a size container
named `screen`: lay out with `cqw`, `cqh` and `@container screen`, which allow for notches and alerts.
-->
<script lang="ts">
  import type { Tune } from '$lib/platform/audio/melody';
  import { beginPlay } from '$lib/platform/in-play.svelte';
  import { useSound } from '$lib/platform/sound.svelte';
  import type { Snippet } from 'svelte';
  import { markRoot } from './root-mark';
  import Title from './Title.svelte';

  let { title, tune, children }: { title: string; tune: Tune; children: Snippet } = $props();

  useSound(() => tune);
  $effect(beginPlay);
  $effect.pre(() => markRoot('data-playing'));

  function oncontextmenu(event: MouseEvent): void {
    if (!(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
  }
</script>

<Title {title} />
<main class="play-screen" {oncontextmenu}>
  <h1 class="unseen">{title}</h1>
  {@render children()}
</main>

<style>
  :global(html[data-playing]) {
    overflow: hidden;
    overscroll-behavior: none;
  }

  main {
    container: screen / size;
    position: relative;
    flex: 1 1 0;
    overflow: hidden;
    overflow: clip;
    /* Fixed, as this screen cannot scroll. Its dialogs follow the reader's text size. */
    font-size: 16px;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }

  /* Zoomed in, or in a tiny window, the screen keeps the least size that its controls fit in, and scrolls. */
  @media (max-width: 319px), (max-height: 319px) {
    :global(html[data-playing]) {
      overflow: auto;
    }

    main {
      min-width: 320px;
      min-height: 568px;
    }
  }

  /* A split screen is too short for one column and too narrow for two. What is marked `data-tall` scrolls there. */
  @media (max-width: 559px) and (min-height: 320px) and (max-height: 519px) {
    :global(html:has([data-tall])) {
      overflow: auto;
    }

    main:has(:global([data-tall])) {
      min-height: 568px;
    }
  }

  @media (max-height: 319px) and (orientation: landscape) {
    main {
      min-width: 568px;
      min-height: 320px;
    }
  }
</style>
