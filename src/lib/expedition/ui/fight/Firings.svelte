<!-- @component The camp's charms at the near end of the floor. Each jumps as its count of firings grows. -->
<script lang="ts">
  import Drawing from '$lib/ui/Drawing.svelte';
  import type { Charm } from '../../rules';
  import { hexagramArt } from '../charms/trigram-art';

  const { charms, counts }: { charms: readonly Charm[]; counts: readonly number[] } = $props();
</script>

<ul aria-hidden="true" data-testid="firings">
  {#each charms as charm, slot (slot)}
    {#key counts[slot] ?? 0}
      <li class={{ fired: counts[slot] }}>
        <Drawing svg={hexagramArt(charm)} /><b class="signboard">×{counts[slot] ?? 0}</b>
      </li>
    {/key}
  {/each}
</ul>

<style>
  ul {
    container-type: inline-size;
    position: absolute;
    inset: auto 0 -3%;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    width: 14cqw;
    font-size: max(12px, 3.8cqw);
    font-weight: 800;
    line-height: 1.2;
    transform-origin: bottom;
  }

  b {
    --nail: none;
    margin-top: -0.3em;
    padding: 0 0.3em 3px;
  }

  :global([data-motion='full']) .fired {
    animation: jump var(--slow) ease-out;
  }

  @keyframes jump {
    from {
      scale: 1.4;
    }
  }
</style>
