<script lang="ts">
  import { freeText } from '$lib/i18n/battle-free';
  import { grouped } from '$lib/i18n/numbers';
  import Button from '$lib/ui/Button.svelte';

  interface Props {
    label: string;
    value: number;
    /** Also the least value. */
    step: number;
    most: number;
    onchange: (value: number) => void;
  }
  let { label, value, step, most, onchange }: Props = $props();
</script>

{#snippet button(sign: string, name: string, next: number)}
  {const allowed = $derived(next >= step && next <= most)}
  <Button aria-label={name} aria-disabled={!allowed} onclick={() => allowed && onchange(next)}>{sign}</Button>
{/snippet}

<div role="group" aria-label={label} data-repeatable>
  {@render button('−', freeText().fewer(label), value - step)}
  <output>{grouped(value)}</output>
  {@render button('+', freeText().more(label), value + step)}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: center;
    font-size: 22px;
    font-weight: 700;
  }

  output {
    min-width: 34px;
    padding: 0 var(--space-1);
    text-align: center;
  }
</style>
