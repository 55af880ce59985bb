<!-- @component Who still stands on each side, where the panel has room. The arena shows the same, so it is not read out. -->
<script lang="ts">
  import Drawing from '$lib/ui/Drawing.svelte';
  import type { Standing } from '../../stage';
  import { drawingOf } from '../../stage/drawings';

  let { standings }: { standings: Standing[] } = $props();
</script>

<div aria-hidden="true">
  {#each standings as { squads }, side (side)}
    <ul style:--side="var(--side-{side})" style:--squads={squads.length}>
      {#each squads as { kind, alive, percent }, nth (nth)}
        <li class={{ fallen: !alive }}>
          <Drawing svg={drawingOf(kind)} /><i style:scale="{percent / 100} 1"></i><b>×{alive}</b>
        </li>
      {/each}
    </ul>
  {/each}
</div>

<style>
  div {
    --face: 34px;
    display: none;
    gap: var(--space-1);
  }

  ul {
    display: flex;
    flex: var(--squads) 1 44px;
    align-items: center;
    justify-content: center;
    min-width: 0;
    padding: 2px var(--space-1);
    border: 2px solid var(--side);
    border-radius: var(--radius);
    background: var(--card);
  }

  ul + ul {
    border-radius: 3px;
  }

  li {
    display: grid;
    flex: 0 1 var(--face);
    min-width: 0;
    font-size: max(11px, var(--face) / 4);
    line-height: 1.1;
    text-align: center;
  }

  i {
    height: calc(var(--face) / 11);
    margin: 0 12% 1px;
    border-radius: 4px;
    background: var(--side);
    transform-origin: left;
    forced-color-adjust: none;
  }

  li > :global(.drawing) {
    filter: var(--art-edge);
  }

  .fallen > :global(.drawing) {
    opacity: 0.35;
    filter: grayscale(1);
  }

  @container panel (min-height: 156px) {
    div {
      display: flex;
    }
  }

  @container panel (min-height: 270px) {
    div {
      --face: min(17cqh, 80px);
      flex: 1;
      flex-direction: column-reverse;
      gap: var(--space-2);
      margin-bottom: var(--space-1);
    }

    ul {
      flex: 1;
      gap: var(--space-1);
      background: var(--well);
    }
  }
</style>
