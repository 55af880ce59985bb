<!-- @component A gold ring round what a lesson asks the player to tap. It fills its positioned parent, and soon rests. -->
<i data-testid="tip-ring"></i>

<style>
  i {
    position: absolute;
    inset: -4px;
    border: 4px solid var(--gold);
    border-radius: inherit;
    box-shadow:
      0 0 0 1.5px var(--ink),
      inset 0 0 0 1.5px var(--ink);
    pointer-events: none;
  }

  :global([data-motion='full']) i {
    animation: pulse var(--slow) 6 alternate ease-in-out;
  }

  @keyframes pulse {
    to {
      scale: 1.14;
    }
  }
</style>
