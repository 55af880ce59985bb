<!-- @component Over a board: the player's cell with a cross, and the bot's with a tick. -->
<script lang="ts">
  import Drawing from '$lib/ui/Drawing.svelte';
  import type { Lesson } from '../../bot';
  import { EMPTY, gridOf, rulesetOf } from '../../rules';
  import { spotAt } from '../board/cells';
  import { DRAWINGS } from '../drawings';
  import Badge from './Badge.svelte';
  import { rivalsOf } from './rivals';

  let { lesson }: { lesson: Lesson } = $props();
</script>

<div class="rivals">
  {#each rivalsOf(lesson) as { kind, cell, piece } (kind)}
    <div class="spot {kind}" style={spotAt(gridOf(rulesetOf(lesson.before)), cell)}>
      {#if lesson.before.board[cell] === EMPTY}<Drawing svg={DRAWINGS[piece]} />{/if}
      <i><Badge {kind} /></i>
    </div>
  {/each}
</div>

<style>
  .rivals {
    position: absolute;
    inset: var(--rim);
  }

  .spot > :global(.drawing) {
    scale: 0.7;
  }

  i {
    position: absolute;
    top: -7px;
    right: -7px;
    display: flex;
  }

  /* Both moves may be on one cell, with different pieces. */
  .played i {
    right: auto;
    left: -7px;
  }

  .played > :global(.drawing) {
    opacity: 0.5;
  }
</style>
