<!-- @component The 64 hexagrams in King Wen's order. Each takes its colours once it has fired. -->
<script lang="ts">
  import '$lib/ui/covering-input.css';
  import { expeditionText } from '$lib/i18n/expedition';
  import { pagesText } from '$lib/i18n/expedition-pages';
  import { save } from '$lib/save/save.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import Progress from '$lib/ui/Progress.svelte';
  import { BOOK } from '../../controller/parts';
  import { HEXAGRAMS, RULES } from '../../rules';
  import CharmCard from '../charms/CharmCard.svelte';
  import { hexagramArt } from '../charms/trigram-art';
  import { charmLabel, charmName } from '../names';

  const text = $derived(pagesText().book);
  const book = $derived(save.read(BOOK));
  const found = $derived(HEXAGRAMS.filter(({ number }) => book[number]));
  const tally = $derived(text.found(found.length, HEXAGRAMS.length));
  let chosen = $state<number>();
  const shown = $derived(chosen ? HEXAGRAMS[chosen - 1] : (found[0] ?? HEXAGRAMS[0]));

  const firings = (number: number): string =>
    book[number] ? expeditionText().fired(book[number]) : text.unfired;
</script>

<div class="book">
  <div class="reading card" role="status" data-testid="reading">
    <CharmCard
      run={{ ruleset: RULES.id }}
      charm={shown}
      note="{text.number(shown.number)} · {firings(shown.number)}"
    />
  </div>
  <div class="card stack">
    <p>{tally}</p>
    <Progress label={tally} share={found.length / HEXAGRAMS.length} />
    <div class="grid" role="radiogroup" aria-label={pagesText().brush.book}>
      {#each HEXAGRAMS as hexagram (hexagram.number)}
        {const { number } = $derived(hexagram)}
        <label class={{ found: book[number] }} data-hexagram={number}>
          <input
            class="covering"
            type="radio"
            name="hexagram"
            aria-label="{charmName(hexagram)}, {firings(number)}"
            checked={hexagram === shown}
            onchange={() => (chosen = number)}
          />
          <Drawing svg={hexagramArt(hexagram)} size="44px" />
          {charmLabel(hexagram)}
        </label>
      {/each}
    </div>
  </div>
</div>

<style>
  .book {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    align-items: start;
  }

  .reading {
    position: sticky;
    top: var(--space-1);
    z-index: 1;
    display: grid;
    align-items: center;
    min-height: 7.2rem;
    padding: var(--space-2);
    overflow-wrap: anywhere;
  }

  p {
    font-weight: 700;
    text-align: center;
  }

  .grid {
    --name-width: 4.6rem;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(46px, var(--name-width), 11.5%), 1fr));
    gap: var(--space-1) 0;
    isolation: isolate;
    font-size: 0.72rem;
    line-height: 1.15;
    text-align: center;
  }

  /* A name is one or two characters. */
  .grid:lang(zh) {
    --name-width: 2.4rem;
    font-size: 0.875rem;
  }

  label {
    position: relative;
    display: grid;
    gap: 2px;
    place-content: start center;
    justify-items: center;
    padding: var(--space-1);
    border-radius: var(--radius-small);
    color: var(--text-soft);
  }

  .found {
    color: var(--text);
    font-weight: 700;
  }

  label:not(.found) > :global(.drawing) {
    opacity: 0.35;
  }

  label:has(:checked) {
    background: var(--gold);
    color: var(--ink);
  }

  input {
    z-index: 1;
  }

  @media (min-width: 44em) {
    .book {
      --charm-size: clamp(56px, 9vw, 110px);
      grid-template-columns: 2fr 3fr;
    }
  }
</style>
