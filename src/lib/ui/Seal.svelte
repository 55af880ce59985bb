<!-- @component A seal that stamps itself as it appears. It takes its size from the font size around it. -->
<script lang="ts">
  /** `text` comes from a dictionary's `brush` group. */
  let { text, tone = 'vermilion' }: { text: string; tone?: 'vermilion' | 'indigo' | 'pine' } = $props();
</script>

<span class="seal brush" style:--pad="var(--{tone})">{text}</span>

<style>
  .seal {
    display: inline-grid;
    place-content: center;
    min-width: 1.7em;
    min-height: 1.7em;
    padding: 0.2em 0.32em;
    border-radius: 0.3em 0.2em 0.34em 0.18em / 0.2em 0.34em 0.2em 0.3em;
    background: var(--pad);
    box-shadow:
      inset 0 0 0 0.08em var(--pad),
      inset 0 0 0 0.12em var(--on-pigment);
    color: var(--on-pigment);
    text-align: center;
    rotate: -5deg;
    animation: fade-in var(--beat);
  }

  :global([data-motion='full']) .seal {
    animation: stamp var(--slow) ease-in;
  }

  @keyframes stamp {
    from {
      opacity: 0;
      scale: 2.2;
    }
    55% {
      opacity: 1;
      scale: 0.92;
    }
    75% {
      scale: 1.03;
    }
  }
</style>
