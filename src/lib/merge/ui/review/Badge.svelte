<script lang="ts">
  import Drawing from '$lib/ui/Drawing.svelte';
  import check from '$lib/ui/icons/check.svg?raw';
  import cross from '$lib/ui/icons/close.svg?raw';

  let { kind }: { kind: 'played' | 'better' } = $props();
</script>

<span class={kind}><Drawing svg={kind === 'played' ? cross : check} size="16px" /></span>

<style>
  span {
    display: inline-flex;
    border: 2px solid var(--ink);
    border-radius: 50%;
    background: var(--gold);
    color: var(--ink);
    vertical-align: text-bottom;
  }

  .played {
    border-radius: 4px;
    background: var(--vermilion);
    color: var(--on-pigment);
  }
</style>
