<!-- @component A lesser way in from a start screen: a thing that stands in the scene, with its name on a board. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import Drawing from './Drawing.svelte';

  interface Props extends HTMLAttributes<HTMLElement> {
    /** SVG markup, or a snippet that draws it. */
    drawing: string | Snippet;
    name: string;
    href?: string;
    /** A word or two of news, on a gold tag. */
    flag?: string;
    testid?: string;
    /** Under the name: stars, a date or a few words. */
    children?: Snippet;
  }
  let { drawing, name, href, flag, testid, children, ...rest }: Props = $props();
</script>

{#snippet face()}
  <span class="thing">
    {#if typeof drawing === 'string'}<Drawing svg={drawing} />{:else}{@render drawing()}{/if}
  </span>
  <b class="signboard">{name}</b>
  {#if children}<span class="note">{@render children()}</span>{/if}
  {#if flag}<span class="flag">{flag}</span>{/if}
{/snippet}

{#if href}
  <a class="waypoint" {href} data-testid={testid} {...rest}>{@render face()}</a>
{:else}
  <button class="waypoint" type="button" data-testid={testid} {...rest}>{@render face()}</button>
{/if}

<style>
  .waypoint {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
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
    padding-inline: 7px;
    --nail: none;
    overflow-wrap: anywhere;
  }

  .note {
    margin-top: 3px;
    padding: 1px 5px;
    border-radius: var(--radius-small);
    background: var(--card);
    font-size: 0.86em;
  }

  /* It takes no room, so news moves nothing. */
  .flag {
    position: absolute;
    bottom: calc(100% - var(--flag-drop, 2px));
    padding: 0 5px;
    border: 2px solid var(--line);
    border-radius: 0.7em;
    background: var(--gold);
    color: var(--ink);
    font-size: 12px;
    font-weight: 700;
    white-space: nowrap;
  }

  .thing {
    display: grid;
    place-items: end center;
    width: var(--waypoint, 56px);
    height: var(--waypoint, 56px);
    transition: translate var(--beat) var(--spring);
  }

  .waypoint:active {
    translate: 0 2px;
  }

  @media (hover: hover) {
    :global([data-motion='full']) .waypoint:hover > .thing {
      translate: 0 -5px;
    }
  }
</style>
