<!-- @component Shares any game but a practice one, which has no code. -->
<script lang="ts">
  import { mergeReviewText } from '$lib/i18n/merge-review';
  import ShareButton from '$lib/ui/ShareButton.svelte';
  import { encodeGame, MAX_SHARED_MOVES } from '../../link';
  import { purchasesIn } from '../../controller/moves';
  import type { Game } from '../../rules';
  import { sharedAddress } from '../addresses';

  let { game }: { game: Game } = $props();

  function link(): { address: string; text: string } | { refusal: string } {
    const code = encodeGame(game);
    const text = mergeReviewText();
    return code.ok
      ? { address: sharedAddress(code.value), text: text.boast(game.score, purchasesIn(game)) }
      : { refusal: text.tooLong(MAX_SHARED_MOVES) };
  }
</script>

<ShareButton {link} />
