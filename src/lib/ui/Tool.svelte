<!-- @component A button that is a thing, `--thing` wide, with its name on a board. -->
<script lang="ts" generics="Command extends string">
  import Drawing from './Drawing.svelte';

  interface Props {
    command: Command;
    drawing: string;
    label: string;
    /** It has nothing to do yet. A tap is still heard, so that the screen can say why. */
    waiting?: boolean;
    /** It is at work on the last tap. */
    busy?: boolean;
    /** It shares its row, so on a short phone it is no wider than a thumb. */
    narrow?: boolean;
    oncommand: (command: Command) => void;
  }
  let { command, drawing, label, waiting = false, busy, narrow, oncommand }: Props = $props();
</script>

<button
  type="button"
  class={['tool', { narrow }]}
  data-testid={command}
  data-repeatable={command === 'undo' || undefined}
  aria-disabled={waiting}
  aria-busy={busy}
  onclick={() => oncommand(command)}
>
  <Drawing svg={drawing} size="var(--thing, 34px)" />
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

  @container screen (max-height: 783px) {
    .narrow {
      --thing: 28px;
      flex: none;
      flex-direction: column;
      line-height: 1.15;
    }

    .narrow b {
      --nail: none;
      z-index: 1;
      margin: -8px 0 0;
      padding-inline: 3px;
      font-size: 12px;
    }
  }
</style>
