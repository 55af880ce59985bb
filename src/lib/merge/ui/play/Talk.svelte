<!-- @component The one line under the board: a hint or a refusal, whichever came last, or else a lesson. -->
<script lang="ts">
  import { talkText } from '$lib/i18n/merge-talk';
  import { announce } from '$lib/ui/announcer.svelte';
  import StatusLine from '$lib/ui/StatusLine.svelte';
  import { untrack } from 'svelte';
  import { dueLesson, learnFrom } from '../../controller/coach';
  import type { Advice } from '../../controller/hints.svelte';
  import { lessons } from '../../controller/parts';
  import type { Happening, Session } from '../../controller/session.svelte';
  import type { Game } from '../../rules';
  import { cellName } from '../board/cell-name';

  let {
    session,
    game,
    latest,
    advice,
    pointed = $bindable(),
  }: { session: Session; game: Game; latest?: Happening; advice?: Advice; pointed?: number } = $props();

  const text = $derived(talkText());
  // Learning is saved, and only the player's own games touch the save.
  const teaches = $derived(session.table.kind === 'own');
  const lesson = $derived(teaches ? dueLesson(game) : undefined);
  const hint = $derived(typeof advice === 'object' ? advice : undefined);
  let refusal = $derived(latest?.kind === 'refused' ? latest : undefined);

  const line = $derived.by(() => {
    if (refusal) return { kind: 'refusal', text: text.refusal[refusal.reason] } as const;
    if (typeof advice === 'string')
      return { kind: advice === 'failed' ? 'refusal' : 'note', text: text.hint[advice] } as const;
    if (hint) return { kind: 'lesson', text: text.hint[hint.reason] } as const;
    return { kind: 'lesson', text: lesson && text.lesson[lesson[0]], onskip: lessons.skip } as const;
  });

  $effect(() => {
    if (advice === 'thinking') refusal = undefined;
    if (hint) announce(cellName(hint.cell));
  });

  $effect(() => {
    pointed = advice ? hint?.cell : lesson?.[1];
    return () => (pointed = undefined);
  });

  $effect(() => {
    const moved = latest;
    if (moved?.kind === 'moved') untrack(() => teaches && learnFrom(moved));
  });
</script>

<div class="talk"><StatusLine {...line} /></div>

<style>
  /* The line takes its type size from its container, which here is a narrow panel. */
  @container screen (min-aspect-ratio: 6/5) and (max-height: 599.9px) {
    .talk {
      container-type: inline-size;
    }
  }
</style>
