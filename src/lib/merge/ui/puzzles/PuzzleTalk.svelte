<!-- @component The one line under the queue: a refusal, a dead end or a hint, or else a rule worth knowing. -->
<script lang="ts">
  import { talkText } from '$lib/i18n/merge-talk';
  import { puzzlesText } from '$lib/i18n/puzzles';
  import { announce } from '$lib/ui/announcer.svelte';
  import StatusLine from '$lib/ui/StatusLine.svelte';
  import type { Advice } from '../../controller/hints.svelte';
  import type { PuzzleStore } from '../../controller/puzzle-store.svelte';
  import { gridOf, rulesetOf } from '../../rules';
  import { cellName } from '../board/cells';
  import { adviceOn, puzzleRefusalText, stuckText } from './words';

  /** `pointed` is the cell of a hint that leads somewhere. */
  let { store, advice, pointed }: { store: PuzzleStore; advice?: Advice; pointed?: number } = $props();

  const { game, latest } = $derived(store);
  const grid = $derived(gridOf(rulesetOf(game)));
  let refusal = $derived(latest?.kind === 'refused' ? latest : undefined);

  const line = $derived.by(() => {
    const { hint } = talkText();
    if (refusal) return { kind: 'refusal', text: puzzleRefusalText(refusal.reason, game) } as const;
    if (game.over) return { kind: 'refusal', text: stuckText(game) } as const;
    if (!advice) return { text: adviceOn(store.puzzle, game) };
    if (advice === 'thinking') return { text: hint.thinking };
    if (pointed === undefined)
      return { kind: 'refusal', text: advice === 'failed' ? hint.failed : hint.unsolvable } as const;
    return { kind: 'lesson', text: pointed === grid.plate ? puzzlesText().tapPlate : hint.solves } as const;
  });

  $effect(() => {
    if (advice === 'thinking') refusal = undefined;
    if (pointed !== undefined) announce(cellName(grid, pointed));
  });
</script>

<StatusLine {...line} />
