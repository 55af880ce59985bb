<script lang="ts">
  import { grouped } from '$lib/i18n/numbers';
  import Drawing from './Drawing.svelte';
  import { held } from './held.svelte';

  interface Props {
    label: string;
    /** Null is no limit. */
    value: number | null;
    /** Shown in place of the label, which a screen reader still hears. */
    icon?: string;
    testid?: string;
  }
  let { label, value, icon, testid }: Props = $props();
  const shown = held(() => (value === null ? '∞' : grouped(value)));
</script>

<span class="counter" data-testid={testid} data-value={value} title={label}>
  {#if icon}<Drawing svg={icon} size="22px" />{/if}
  <span class={icon ? 'unseen' : 'soft'}>{label}</span>
  <b>{shown()}</b>
</span>

<style>
  .counter {
    position: relative;
    display: inline-flex;
    gap: 6px;
    align-items: center;
    min-height: 34px;
    padding: 0 var(--space-3) 0 var(--space-2);
    border: var(--outline);
    border-radius: 2em;
    background: var(--card);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
</style>
