<!-- @component A land's board as a picture. -->
<script lang="ts">
  import { placeOf } from '../../controller/places';
  import { rulesetOf, type Game } from '../../rules';
  import Board from '../board/Board.svelte';
  import Scenery from './Scenery.svelte';

  let { game }: { game: Game } = $props();

  const place = $derived(placeOf(game)!);
</script>

<Board rules={rulesetOf(game)} board={game.board} {place}>
  {#snippet scenery()}<Scenery {place} {game} />{/snippet}
</Board>
