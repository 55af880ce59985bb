<!-- @component A screen that may scroll: menus and help. Size its text in rem, so that it can be doubled. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { cameFrom, goBack } from '$lib/platform/navigation.svelte';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import backIcon from './icons/back.svg?raw';
  import Title from './Title.svelte';

  interface Props {
    /** From a dictionary's `brush` group. */
    title: string;
    /** Where the back button leads. */
    back?: string;
    /** The back button returns to the screen that the player came from, and leads to `back` only if there is none. */
    returns?: boolean;
    /** The page sets its own `h1`, as part of its scene. */
    ownHeading?: boolean;
    /** The top right corner. */
    corner?: Snippet;
    children: Snippet;
  }
  let { title, back, returns = false, ownHeading = false, corner, children }: Props = $props();

  const from = $derived(returns ? cameFrom() : undefined);

  function onclickcapture(event: MouseEvent): void {
    if (!from || !(event.target as Element).closest('a')) return;
    event.preventDefault();
    void goBack(from);
  }
</script>

<Title {title} />
<main>
  <header>
    <div {onclickcapture}>
      {#if back}<Button href={from ?? back} icon={backIcon} aria-label={appText().back} />{/if}
    </div>
    {#if !ownHeading}<h1 class="brush">{title}</h1>{/if}
    <div class="corner">{@render corner?.()}</div>
  </header>
  {@render children()}
</main>

<style>
  main {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: var(--space-3);
    width: min(100%, 68rem);
    margin-inline: auto;
    padding: var(--space-3) var(--space-3) var(--space-5);
    overflow-wrap: break-word;
  }

  header {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  header > div {
    display: flex;
    flex: 1 0 var(--touch);
    gap: var(--space-2);
    align-items: center;
  }

  .corner {
    justify-content: end;
  }

  h1 {
    font-size: min(2rem, 12vw);
    text-align: center;
    overflow-wrap: anywhere;
  }

  h1:lang(en) {
    font-size: min(1.75rem, 7vw);
  }

  /* The titles need the top of a narrow sky, so the landscape gives it up. */
  @media (orientation: portrait) {
    :global(.sun) {
      translate: 0 150px;
    }

    :global(.birds) {
      display: none;
    }
  }
</style>
