<script lang="ts">
  import { grouped } from '$lib/i18n/numbers';
  import Drawing from './Drawing.svelte';

  interface Props {
    label: string;
    /** Null is no limit. */
    value: number | null;
    /** Shown in place of the label, which a screen reader still hears. */
    icon?: string;
    testid?: string;
  }
  let { label, value, icon, testid }: Props = $props();
</script>

<span class="counter" data-testid={testid} data-value={value} title={label}>
  {#if icon}<Drawing svg={icon} size="22px" />{/if}
  <span class={icon ? 'unseen' : 'soft'}>{label}</span>
  <b>{value === null ? '∞' : grouped(value)}</b>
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
