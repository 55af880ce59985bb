<!-- @component Shares any game but a practice one, which has no code. -->
<script lang="ts">
  import { mergeReviewText } from '$lib/i18n/merge-review';
  import { address } from '$lib/platform/address';
  import ShareButton from '$lib/ui/ShareButton.svelte';
  import { encodeGame, MAX_SHARED_MOVES } from '../../link';
  import type { Game } from '../../rules';

  let { game }: { game: Game } = $props();

  function link(): { address: string; text: string } | { refusal: string } {
    const code = encodeGame(game);
    const text = mergeReviewText();
    return code.ok
      ? { address: address(`/merge/shared/#${code.value}`), text: text.boast(game.score) }
      : { refusal: text.tooLong(MAX_SHARED_MOVES) };
  }
</script>

<ShareButton {link} />
