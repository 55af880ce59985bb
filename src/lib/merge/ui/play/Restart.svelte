<script lang="ts">
  import { playText } from '$lib/i18n/merge-play';
  import { talkText } from '$lib/i18n/merge-talk';
  import Confirm from '$lib/ui/Confirm.svelte';
  import type { Table } from '../../controller/table';
  import type { Game } from '../../rules';

  let {
    game,
    kind,
    ...answers
  }: { game: Game; kind: Table['kind']; onconfirm: () => void; oncancel: () => void } = $props();

  const text = $derived(talkText().restart);
  const cost = $derived.by(() => {
    if (kind === 'own' && game.mode !== 'daily') return text.own;
    return kind === 'own' && game.turns > 0 ? text.firstTry(game.score) : text.sameBoard;
  });
</script>

<Confirm title={text.title} action={playText().restart} {...answers}><p>{cost}</p></Confirm>
