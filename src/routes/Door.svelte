<!-- @component A way into one game: its diorama, with a signboard in front. -->
<script lang="ts">
  import Drawing from '$lib/ui/Drawing.svelte';
  import playIcon from '$lib/ui/icons/play.svg?raw';
  import type { Snippet } from 'svelte';

  interface Props {
    href: string;
    /** From a dictionary's `brush` group. */
    name: string;
    line: string;
    progress: { icon: string; label: string; count: number; of: number; note?: string };
    children: Snippet;
  }
  let { href, name, line, progress, children }: Props = $props();
</script>

<a {href}>
  <div class="scene">{@render children()}</div>
  <div class="sign signboard">
    <div>
      <h2 class="brush">{name}</h2>
      <p class="line">{line}</p>
    </div>
    <span class="go"><Drawing svg={playIcon} size="24px" /></span>
  </div>
  <p class="progress">
    <Drawing svg={progress.icon} size="18px" label={progress.label} />
    <span>{progress.count} / {progress.of}{progress.note && ` · ${progress.note}`}</span>
  </p>
</a>

<style>
  a {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-items: center;
    align-content: start;
    border-radius: var(--radius-large);
    text-decoration: none;
  }

  .scene {
    width: min(100%, var(--scene));
    transition: translate var(--beat) var(--spring);
  }

  .sign {
    z-index: 1;
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
    width: min(100%, 19em);
    margin-top: -14px;
    padding: 6px 10px 14px var(--space-4);
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 1.9em;
    line-height: 1;
  }

  h2:lang(en) {
    font-size: 1.55em;
    line-height: 1.15;
  }

  .line {
    font-size: 0.9em;
  }

  .go {
    display: grid;
    flex: none;
    place-content: center;
    width: 48px;
    height: 48px;
    margin-top: var(--space-1);
    padding-bottom: 3px;
    border: var(--outline);
    border-radius: 50%;
    background: var(--vermilion);
    box-shadow: inset 0 -4px 0 var(--vermilion-shade);
    color: var(--on-pigment);
  }

  .progress {
    z-index: 1;
    display: flex;
    gap: var(--space-1);
    align-items: center;
    margin-top: -12px;
    padding: 0 10px 0 6px;
    border: var(--outline);
    border-radius: 1em;
    background: var(--indigo);
    color: var(--on-pigment);
    font-size: 0.8em;
    font-weight: 700;
  }

  a:active > :not(.scene) {
    translate: 0 2px;
  }

  @media (hover: hover) {
    :global([data-motion='full']) a:hover .scene {
      translate: 0 -8px;
    }
  }
</style>
