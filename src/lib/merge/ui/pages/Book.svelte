<!-- @component The picture book: a piece is a shadow until the player has first had it on the board. -->
<script lang="ts">
  import { landsText } from '$lib/i18n/lands';
  import { mergePagesText } from '$lib/i18n/merge-pages';
  import { piecesText } from '$lib/i18n/pieces';
  import Drawing from '$lib/ui/Drawing.svelte';
  import Progress from '$lib/ui/Progress.svelte';
  import { piecesMade } from '../../controller/parts';
  import { RULESETS } from '../../content';
  import { isObstacle, type Piece, type Ruleset } from '../../rules';
  import { DRAWINGS } from '../drawings';
  import '../lands/drawings';
  import { piecesInOrder } from './catalogue';

  const PAGES = [...new Set(RULESETS.flatMap(piecesInOrder))];
  const rulesetWith = (piece: Piece): Ruleset => RULESETS.find(({ pieces }) => piece in pieces)!;

  const text = $derived(mergePagesText());
  const { book } = $derived(text);
  const made = $derived(piecesMade());
  const tally = $derived(book.found(made.length, PAGES.length));

  function wayTo(piece: Piece): string {
    const rules = rulesetWith(piece);
    const { name } = piecesText();
    const pieces = Object.entries(rules.pieces);
    const lower = pieces.find(([, { makes }]) => makes === piece);
    const walker = pieces.find(([, { walks }]) => walks?.leaves === piece);
    if (lower) return book.fromMerge(name[lower[0]], rules.merge.size);
    const leaper = pieces.find(([, { leaps }]) => leaps?.gives === piece);
    if (leaper) return landsText().book.fromCatch;
    if (piece === rules.land?.landmark) return landsText().book.fromOrders;
    if (walker) return book.fromTrap(name[walker[0]]);
    return isObstacle(rules, piece) ? book.fromClearing : book.fromHand;
  }
</script>

<div class="tally signboard">
  <b>{tally}</b>
  <Progress label={tally} share={made.length / PAGES.length} />
</div>
<ul class="scroll">
  {#each PAGES as piece (piece)}
    {const found = $derived(made.includes(piece))}
    {const { points } = $derived(rulesetWith(piece).pieces[piece])}
    <li class={{ found }} data-piece={piece} data-found={found}>
      <div><Drawing svg={DRAWINGS[piece]} size="78%" label={found ? undefined : book.missing} /></div>
      <h2 class={{ signboard: found }}>{piecesText().name[piece]}</h2>
      <p>{found ? book.lines[piece] : wayTo(piece)}</p>
      {#if found && points}<small>{text.points(points)}</small>{/if}
    </li>
  {/each}
</ul>

<style>
  .tally {
    display: grid;
    gap: var(--space-1);
    align-self: center;
    width: min(100%, 16rem);
    padding-block: var(--space-2) var(--space-3);
    text-align: center;
  }

  /* One long scroll, with each piece in a moon window. */
  ul {
    --rod: var(--pine);
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(max(6rem, 16%), 100%), 1fr));
    gap: var(--space-4) var(--space-1);
    padding: var(--space-4) 10px;
  }

  li {
    display: flex;
    flex-direction: column;
    align-items: center;
    text-align: center;
  }

  li div {
    display: grid;
    place-items: center;
    width: min(90%, 132px);
    aspect-ratio: 1;
    border: 2px dashed var(--faint);
    border-radius: 50%;
    background: var(--well);
  }

  .found div {
    border: var(--outline);
    background:
      radial-gradient(80% 42% at 50% 104%, var(--scene-grass) 98%, transparent),
      linear-gradient(var(--scene-azurite) -60%, var(--scene-mist));
    box-shadow: inset 0 0 0 3px var(--gold);
  }

  li:not(.found) {
    color: var(--text-soft);
  }

  li:not(.found) :global(svg) {
    filter: contrast(0) opacity(0.55);
  }

  h2 {
    margin-block: var(--space-1);
    font-size: 0.95rem;
    overflow-wrap: anywhere;
  }

  .found h2 {
    margin-top: -10px;
  }

  p {
    font-size: 0.8rem;
    line-height: 1.3;
    text-wrap: balance;
    word-break: keep-all;
    overflow-wrap: anywhere;
  }

  small {
    padding-top: var(--space-1);
    color: var(--accent);
    font-weight: 700;
  }
</style>
