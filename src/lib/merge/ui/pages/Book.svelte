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

<div class="tally card">
  <b>{tally}</b>
  <Progress label={tally} share={made.length / PAGES.length} />
</div>
<ul>
  {#each PAGES as piece (piece)}
    {const found = $derived(made.includes(piece))}
    {const { points } = $derived(rulesetWith(piece).pieces[piece])}
    <li class={['card', { found }]} data-piece={piece} data-found={found}>
      <div><Drawing svg={DRAWINGS[piece]} size="96px" label={found ? undefined : book.missing} /></div>
      <h2>{piecesText().name[piece]}</h2>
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
    width: min(100%, 24rem);
    padding-block: var(--space-2) var(--space-3);
    text-align: center;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(max(8.5rem, 22%), 100%), 1fr));
    gap: var(--space-3);
  }

  li {
    position: relative;
    display: flex;
    flex-direction: column;
    padding: 6px 6px var(--space-3);
    text-align: center;
  }

  li div {
    padding: var(--space-3) 0 var(--space-1);
    border-radius: 16px 16px var(--radius-small) var(--radius-small);
    background: var(--well);
  }

  .found div {
    background:
      radial-gradient(80% 42% at 50% 104%, var(--scene-grass) 98%, transparent),
      linear-gradient(var(--scene-azurite) -60%, var(--scene-mist));
  }

  li:not(.found) {
    border: 2px dashed var(--faint);
    color: var(--text-soft);
  }

  li:not(.found) :global(svg) {
    filter: contrast(0) opacity(0.55);
  }

  h2 {
    margin-block: var(--space-2) var(--space-1);
    font-size: 1.15rem;
  }

  p {
    font-size: 0.85rem;
    line-height: 1.3;
    text-wrap: balance;
    word-break: keep-all;
    overflow-wrap: anywhere;
  }

  small {
    margin-top: auto;
    padding-top: var(--space-1);
    color: var(--accent);
    font-weight: 700;
  }
</style>
