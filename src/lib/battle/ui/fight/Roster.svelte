<!-- @component Who still stands on each side's bench, where the panel has room. The arena shows the same, so it is not read out. -->
<script lang="ts">
  import Drawing from '$lib/ui/Drawing.svelte';
  import type { Standing } from '../../stage';
  import { drawingOf } from '../../stage/drawings';

  let { standings }: { standings: Standing[] } = $props();
</script>

<div aria-hidden="true">
  {#each standings as { squads }, side (side)}
    <ul
      style:--side="var(--side-{side})"
      style:--bench="var(--{side ? 'indigo' : 'vermilion'})"
      style:--squads={squads.length}
    >
      {#each squads as { kind, alive, percent }, nth (nth)}
        <li class={{ fallen: !alive }}>
          <Drawing svg={drawingOf(kind)} /><i style:scale="{percent / 100} 1"></i><span><b>×{alive}</b></span>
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
    align-items: end;
    justify-content: center;
    min-width: 0;
    padding-inline: var(--space-1);
    border-radius: 0 0 6px 6px;
    background: linear-gradient(var(--line) 2px, var(--bench) 0) bottom / 100% 17px no-repeat;
    color: var(--on-pigment);
  }

  li {
    display: grid;
    flex: 0 1 var(--face);
    min-width: 0;
    font-size: 12px;
    line-height: 15px;
    text-align: center;
  }

  i {
    height: calc(var(--face) / 11);
    margin: 0 12% 3px;
    border-radius: 4px;
    background: var(--side);
    transform-origin: left;
    forced-color-adjust: none;
  }

  /* A box of its own, so that a new count does not lay the whole screen out again. */
  b {
    contain: size layout;
    display: block;
    height: 15px;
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
      justify-content: center;
      gap: var(--space-2);
      margin-bottom: var(--space-1);
    }

    ul {
      flex: 1;
      max-height: calc(var(--face) + 40px);
      gap: var(--space-1);
    }
  }
</style>
