<!-- @component A lesser way in from a start screen: a thing that stands in the scene, with its name on a board. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Drawing from './Drawing.svelte';

  interface Props {
    drawing: string;
    name: string;
    href?: string;
    onclick?: () => unknown;
    testid?: string;
    /** Under the name: stars, a date or a few words. */
    children?: Snippet;
  }
  let { drawing, name, href, onclick, testid, children }: Props = $props();
</script>

{#snippet face()}
  <Drawing svg={drawing} size="var(--waypoint, 56px)" />
  <b class="signboard">{name}</b>
  {#if children}<span class="note">{@render children()}</span>{/if}
{/snippet}

{#if href}
  <a class="waypoint" {href} {onclick} data-testid={testid}>{@render face()}</a>
{:else}
  <button class="waypoint" type="button" {onclick} data-testid={testid}>{@render face()}</button>
{/if}

<style>
  .waypoint {
    display: grid;
    justify-items: center;
    align-content: start;
    min-width: var(--touch);
    border-radius: var(--radius);
    font-size: 0.875rem;
    line-height: 1.15;
    text-align: center;
    text-decoration: none;
  }

  b {
    position: relative;
    max-width: 100%;
    margin-top: -6px;
    padding-inline: 11px;
    overflow-wrap: anywhere;
  }

  .note {
    margin-top: 3px;
    padding: 1px 6px;
    border-radius: var(--radius-small);
    background: var(--card);
    font-size: 0.86em;
  }

  .waypoint > :global(.drawing) {
    transition: translate var(--beat) var(--spring);
  }

  .waypoint:active {
    translate: 0 2px;
  }

  @media (hover: hover) {
    :global([data-motion='full']) .waypoint:hover > :global(.drawing) {
      translate: 0 -5px;
    }
  }
</style>
