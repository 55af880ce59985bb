<!-- @component A building's picture and a line about it, which lead to its plot. A bar shows how much of it is saved up. -->
<script lang="ts">
  import { address } from '$lib/platform/address';
  import Drawing from '$lib/ui/Drawing.svelte';
  import { DRAWINGS } from './drawings';

  interface Props {
    id: string;
    line: string;
    note?: string;
    /** The share of its price in the purse. Without one there is no bar. */
    saved?: number;
    testid: string;
  }
  let { id, line, note, saved = 0, testid }: Props = $props();
</script>

<a href={address(`/village/?plot=${id}`)} class={{ ready: saved >= 1 }} data-testid={testid}>
  <Drawing svg={DRAWINGS[id] ?? ''} size="40px" />
  <span class="line">
    {line}
    {#if note}<small>{note}</small>{/if}
    {#if saved > 0 && saved < 1}<span class="bar" style:--saved="{saved * 100}%"></span>{/if}
  </span>
</a>

<style>
  a {
    display: inline-flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    min-height: var(--touch);
    border-radius: var(--radius-small);
    font-size: 0.875em;
    font-weight: 600;
    line-height: 1.2;
    text-align: start;
    text-decoration: none;
  }

  a::after {
    content: '';
    flex: none;
    width: 8px;
    height: 8px;
    margin-right: 4px;
    border: solid;
    border-width: 2px 2px 0 0;
    rotate: 45deg;
  }

  /* What the coins were for: it must not be missed beside the red button. */
  .ready {
    margin-block: 3px;
    padding: 2px var(--space-2);
    border: var(--outline);
    border-radius: var(--radius);
    background: var(--gold);
    box-shadow: 0 3px 0 var(--shadow);
    color: var(--ink);
    font-size: 0.9em;
    font-weight: 800;
  }

  small {
    display: block;
    font-size: 12px;
    font-weight: 400;
  }

  .bar {
    display: block;
    height: 7px;
    margin-top: 3px;
    border: 1.5px solid var(--text-soft);
    border-radius: 4px;
    background: linear-gradient(90deg, var(--gold) var(--saved), var(--well) 0);
  }
</style>
