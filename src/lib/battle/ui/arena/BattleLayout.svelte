<!--
@component The frame that deployment, fight and replay share, so that the floor never moves between them.
The panel is a size container named `panel`: 112 to 184 px high under the stage, or a tall column beside it.
-->
<script lang="ts" module>
  /** The tray's shelves hold five kinds each. */
  export const needsTwoShelves = (ruleset: Ruleset): boolean => playableKinds(ruleset).length > 5;
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { playableKinds, type Ruleset } from '../../rules/engine';
  import '../art-edge.css';

  interface Props {
    ruleset: Ruleset;
    bar: Snippet;
    stage: Snippet;
    panel: Snippet;
    /** The panel takes more height if what it holds needs it, and the stage gives way. */
    growing?: boolean;
  }
  let { ruleset, bar, stage, panel, growing }: Props = $props();
</script>

<div class={['layout', { growing }]} style:--least={needsTwoShelves(ruleset) ? '152px' : '112px'}>
  <div class="bar">{@render bar()}</div>
  <div class="stage">{@render stage()}</div>
  <div class="panel">{@render panel()}</div>
</div>

<style>
  .layout {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template:
      'bar' 48px
      'stage' minmax(0, 1fr)
      'panel' minmax(clamp(var(--least-panel, var(--least)), 50cqh - 216px, 184px), auto) / minmax(0, 560px);
    justify-content: center;
    /* The stage's canvas reaches past the floor, and must not widen a screen that scrolls. */
    overflow: hidden;
    overflow: clip;
  }

  .bar {
    z-index: 1;
    display: flex;
    grid-area: bar;
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-1) var(--space-2) 0;
  }

  .stage {
    position: relative;
    grid-area: stage;
    margin: 0 2px;
  }

  .panel {
    container: panel / size;
    position: relative;
    display: flex;
    flex-direction: column;
    grid-area: panel;
    gap: var(--space-1);
    justify-content: space-evenly;
    padding: var(--space-1) var(--space-1) var(--space-2);
  }

  .growing .panel {
    container-type: inline-size;
  }

  @container screen (min-width: 360px) {
    .panel {
      padding-inline: var(--space-2);
    }
  }

  /* A split screen is wider than it is high, but too narrow for the panel to go beside the stage. */
  @container screen (orientation: landscape) and (min-width: 500px) {
    .layout {
      grid-template:
        'stage .' 1fr
        'stage bar' 56px
        'stage panel' min(100cqh - 64px, 690px)
        'stage .' 1fr / max(var(--least-stage, 0px), min(62cqh, 100cqw - 330px)) minmax(0, 400px);
      column-gap: min(2cqw, 4cqh);
      padding: max(0px, 4cqh - 16px) var(--space-1);
    }

    .bar,
    .panel {
      padding: var(--space-2) 10px;
    }

    .bar {
      padding-bottom: 0;
    }
  }
</style>
