<!-- @component Pieces side by side, each with its name and a figure. -->
<script lang="ts">
  import { piecesText } from '$lib/i18n/pieces';
  import Drawing from '$lib/ui/Drawing.svelte';
  import type { Piece } from '../../rules';
  import { DRAWINGS } from '../drawings';

  interface Props {
    pieces: readonly [piece: Piece, figure: string, note?: string][];
    /** Each piece leads to the next. */
    ladder?: boolean;
  }
  let { pieces, ladder = false }: Props = $props();
</script>

<ol class={{ ladder }}>
  {#each pieces as [piece, figure, note] (piece)}
    <li>
      <Drawing svg={DRAWINGS[piece]} size="52px" />
      <span class="soft">{piecesText().name[piece]}</span>
      <b>{figure}</b>
      {#if note}<span class="soft">{note}</span>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(3.9rem, 22%), 1fr));
    row-gap: var(--space-2);
    font-size: 0.85rem;
    line-height: 1.25;
  }

  li {
    position: relative;
    display: grid;
    align-content: start;
    justify-items: center;
    background: radial-gradient(circle at 50% 29px, var(--meadow-grass) 25px, transparent 26px);
  }

  /* The arrow after a row's last piece falls outside. */
  .ladder {
    overflow-x: clip;
  }

  .ladder li:not(:last-child)::after {
    content: '';
    position: absolute;
    top: 24px;
    left: 100%;
    border: 5px solid transparent;
    border-right: 0;
    border-left: 7px solid var(--accent);
  }
</style>
