<!-- @component The one line under the board: a hint or a refusal, whichever came last, or else a tip. -->
<script lang="ts">
  import { talkText } from '$lib/i18n/merge-talk';
  import { announce } from '$lib/ui/announcer.svelte';
  import StatusLine from '$lib/ui/StatusLine.svelte';
  import type { GameStore } from '../../controller/game-store.svelte';
  import type { Advice } from '../../controller/hints.svelte';
  import { dueTip, skipTips, teaches } from '../../controller/tips';
  import { gridOf, rulesetOf, type Game } from '../../rules';
  import { cellName } from '../board/cells';
  import { landAim } from '../lands/words';
  import { hintText, plateAdvice, refusalText, statesChallenge, tipText } from './narration';

  interface Props {
    store: GameStore;
    game: Game;
    advice?: Advice;
    /** The cell that the line is about. */
    pointed?: number;
  }
  let { store, game, advice, pointed = $bindable() }: Props = $props();

  const text = $derived(talkText());
  const grid = $derived(gridOf(rulesetOf(game)));
  const latest = $derived(store.latest);
  const challenged = $derived(statesChallenge(store.kind, game));
  const tip = $derived(teaches(store) && !challenged ? dueTip(game) : undefined);
  const hint = $derived(typeof advice === 'object' ? advice : undefined);
  const onlyPlate = $derived(plateAdvice(game));
  let refusal = $derived(latest?.kind === 'refused' ? latest : undefined);

  const line = $derived.by(() => {
    if (refusal) return { kind: 'refusal', text: refusalText(refusal.reason, game) } as const;
    if (typeof advice === 'string')
      return { kind: advice === 'failed' ? 'refusal' : 'note', text: text.hint[advice] } as const;
    if (hint) return { kind: 'lesson', text: hintText(hint, game) } as const;
    if (onlyPlate) return { kind: 'lesson', text: onlyPlate } as const;
    const words = challenged ? text.challenge(store.toBeat) : tip && tipText(tip);
    if (!words)
      return { kind: 'note', text: landAim(game, latest?.kind === 'moved' ? latest.events : []) } as const;
    return { kind: 'lesson', text: words, onskip: tip && skipTips } as const;
  });

  $effect(() => {
    if (advice === 'thinking') refusal = undefined;
    if (hint) announce(cellName(grid, hint.cell));
  });

  $effect(() => {
    pointed = advice ? hint?.cell : onlyPlate ? grid.plate : tip?.cell;
    return () => (pointed = undefined);
  });
</script>

<div class="talk"><StatusLine {...line} /></div>

<style>
  /* Beside the board it is a narrow panel: the line's button goes below it. */
  @container screen (min-aspect-ratio: 6/5) {
    .talk {
      align-content: center;
    }

    .talk > :global(.status) {
      flex-direction: column;
      padding-block: var(--space-1);
      font-size: clamp(13px, 1.8cqw, 17px);
    }

    .talk :global(.button) {
      margin-top: -8px;
    }
  }
</style>
