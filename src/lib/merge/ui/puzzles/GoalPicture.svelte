<!-- @component A goal at a glance: its piece, a cat, a rake or linked rings, with its number. It fills its box. -->
<script lang="ts">
  import Drawing from '$lib/ui/Drawing.svelte';
  import type { Goal } from '../../rules';
  import { DRAWINGS } from '../drawings';
  import rake from './rake.svg?raw';
  import rings from './rings.svg?raw';

  let { goal }: { goal: Goal } = $props();

  const [svg, times = 1] = $derived.by((): [string, number?] => {
    if (goal.kind === 'build') return [DRAWINGS[goal.piece], goal.count];
    if (goal.kind === 'chain') return [rings, goal.links];
    return [goal.kind === 'trap' ? DRAWINGS.c : rake];
  });
</script>

<span class="picture" aria-hidden="true">
  <Drawing {svg} />
  {#if times > 1}<b data-times="×{times}"></b>{/if}
</span>

<style>
  .picture {
    position: relative;
    display: grid;
    flex: none;
    width: var(--picture);
  }

  b::after {
    content: attr(data-times);
    position: absolute;
    right: -4px;
    bottom: -1px;
    padding-inline: 3px;
    border-radius: 6px;
    background: var(--ink);
    color: var(--on-pigment);
    font-size: 12px;
    line-height: 15px;
  }
</style>
