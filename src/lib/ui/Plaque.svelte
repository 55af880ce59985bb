<!-- @component One short line on a small tablet, which fills with gold as its aim comes nearer. -->
<script lang="ts">
  import Drawing from './Drawing.svelte';

  let { drawing, line, share = 0 }: { drawing: string; line: string; share?: number } = $props();
</script>

<p class="plaque" data-testid="aim" style:--share="{Math.min(share, 1) * 100}%">
  <Drawing svg={drawing} size="26px" />{line}
</p>

<style>
  p {
    display: flex;
    gap: 3px;
    align-items: center;
    height: 19px;
    padding-inline: 2px 7px;
    border: 1.5px solid var(--line);
    border-radius: 6px;
    background: linear-gradient(90deg, var(--gold) var(--share), var(--on-pigment) 0);
    color: var(--ink);
    font-size: 12px;
    font-weight: 700;
    letter-spacing: min(0px, 1vw - 3.5px);
    white-space: nowrap;
    pointer-events: none;
    forced-color-adjust: none;
    animation: fade-in var(--beat);
  }

  p > :global(.drawing) {
    flex: none;
    margin-top: -8px;
  }
</style>
