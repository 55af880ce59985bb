<!-- @component A game's front door: its name over its scene, with the ways in below, or beside on a wide screen. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Page from './Page.svelte';

  interface Props {
    /** From a dictionary's `brush` group. */
    title: string;
    tagline: string;
    back: string;
    /** A 16:10 diorama. */
    scene: Snippet;
    corner?: Snippet;
    /** Stacked in one column. */
    actions: Snippet;
  }
  let { title, tagline, back, scene, corner, actions }: Props = $props();
</script>

<Page {title} {back} {corner} ownHeading>
  <div class="welcome">
    <div class="poster">
      <h1 class="brush">{title}</h1>
      <p>{tagline}</p>
      <div class="scene">{@render scene()}</div>
    </div>
    <div class="actions stack">{@render actions()}</div>
  </div>
</Page>

<style>
  .welcome {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 34rem);
    gap: var(--space-3);
    place-content: space-evenly center;
  }

  .poster {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    margin-top: calc(-1 * var(--space-3));
    text-align: center;
  }

  h1 {
    font-size: clamp(2.2rem, min(13vw, 10vh), 4.6rem);
    overflow-wrap: anywhere;
  }

  p {
    font-weight: 600;
  }

  .scene {
    width: min(100%, 100 * var(--vh) - 390px);
    min-width: 170px;
    margin-top: var(--space-3);
  }

  .actions {
    gap: var(--space-3);
  }

  @media (orientation: landscape) and (min-width: 560px) {
    .welcome {
      grid-template-columns: minmax(0, 1fr) min(24rem, 46%);
      gap: clamp(12px, 3vw, 48px);
      align-items: center;
    }

    /* The header is empty above the name, so the poster may rise into it. */
    .poster {
      margin-top: calc(-1 * var(--touch));
      pointer-events: none;
    }

    .scene {
      width: min(100%, (100 * var(--vh) - 130px) * 1.6);
    }
  }
</style>
