<!-- @component A button that is a thing, `--thing` wide, with its name on a board. -->
<script lang="ts">
  import Drawing from '$lib/ui/Drawing.svelte';
  import type { Command } from './commands';

  interface Props {
    command: Command;
    drawing: string;
    label: string;
    /** It has nothing to do yet. A tap is still heard, so that the screen can say why. */
    waiting?: boolean;
    oncommand: (command: Command) => void;
  }
  let { command, drawing, label, waiting = false, oncommand }: Props = $props();
</script>

<button
  type="button"
  class="tool"
  data-testid={command}
  data-repeatable={command === 'undo' || undefined}
  aria-disabled={waiting}
  onclick={() => oncommand(command)}
>
  <Drawing svg={drawing} size="var(--thing)" />
  <b class="signboard">{label}</b>
</button>

<style>
  .tool {
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: var(--touch);
    min-height: var(--touch);
    border-radius: var(--radius);
    font-size: 15px;
    white-space: nowrap;
  }

  .tool:active {
    translate: 0 2px;
  }

  .tool > :global(.drawing) {
    z-index: 1;
  }

  b {
    margin-left: -8px;
    padding-inline: 11px;
  }

  [aria-disabled='true'] {
    --wood: #6f6962;
    --wood-light: #8b857d;
    --wood-shade: #55504a;
  }

  [aria-disabled='true'] > :global(.drawing) {
    filter: grayscale(0.9);
  }

  /* With height to spare, or no width, it stands over its name. */
  @container screen ((min-aspect-ratio: 6/5) or (min-height: 780px)) {
    .tool {
      flex-direction: column;
      line-height: 1.15;
    }

    b {
      z-index: 1;
      margin: -6px 0 0;
    }
  }

  @container screen (min-aspect-ratio: 6/5) and (max-width: 799px) {
    b {
      --nail: none;
      padding-inline: 3px;
      font-size: 12px;
    }
  }
</style>
