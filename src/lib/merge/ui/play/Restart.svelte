<script lang="ts">
  import { playText } from '$lib/i18n/merge-play';
  import { talkText } from '$lib/i18n/merge-talk';
  import Confirm from '$lib/ui/Confirm.svelte';
  import { ofAnotherDay } from '../../controller/daily';
  import type { GameKind } from '../../controller/game-store.svelte';
  import type { Game } from '../../rules';

  let {
    game,
    kind,
    ...answers
  }: { game: Game; kind: GameKind; onconfirm: () => void; oncancel: () => void } = $props();

  const text = $derived(talkText().restart);
  const bringsToday = $derived(kind !== 'shared' && ofAnotherDay(game));
  const cost = $derived.by(() => {
    if (kind === 'own' && game.mode !== 'daily') return text.own;
    if (kind === 'own' && game.turns > 0) return text.firstTry(game.score);
    return bringsToday ? undefined : text.sameBoard;
  });
</script>

<Confirm
  title={text.title}
  action={playText().restart}
  drastic={kind === 'own' && game.turns > 0}
  {...answers}
>
  {#if cost}<p>{cost}</p>{/if}
  {#if bringsToday}<p>{text.todaysBoard}</p>{/if}
</Confirm>
