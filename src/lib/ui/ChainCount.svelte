<!-- @component Counts the links of a chain, larger with each. It takes its size from the font size around it. -->
<script lang="ts">
  let { links, label }: { links: number; label: string } = $props();
</script>

{#key links}
  <span data-testid="chain" style:--links={Math.min(links, 6)}><b>{links}</b> {label}</span>
{/key}

<style>
  span {
    display: inline-block;
    padding: 0 0.9em;
    background: var(--indigo);
    clip-path: polygon(0 0, 100% 0, calc(100% - 0.5em) 50%, 100% 100%, 0 100%, 0.5em 50%);
    color: var(--on-pigment);
    font-size: calc(0.76em + var(--links) * 0.12em);
    font-weight: 800;
    line-height: 1.15;
    white-space: nowrap;
    rotate: -4deg;
  }

  b {
    color: var(--gold);
    font-size: 1.6em;
  }

  :global([data-motion='full']) span {
    animation: link var(--beat) var(--spring);
  }

  @keyframes link {
    from {
      scale: 1.5;
    }
  }
</style>
