<!-- @component The background, mounted as a scroll: hanging on a phone, unrolled sideways on a wide screen. -->
<script lang="ts">
  import { battlePagesText } from '$lib/i18n/battle-pages';
  import { elementsText } from '$lib/i18n/elements';
  import Drawing from '$lib/ui/Drawing.svelte';
  import { drawingOf, DRAWINGS } from '../../stage/drawings';
  import { CAMPAIGN_RULESET } from '../../campaign';

  const AS_QUOTED = ['water', 'fire', 'wood', 'metal', 'earth'] as const;
  const GUARDIANS = CAMPAIGN_RULESET.kinds.filter((kind) => kind.guardian);
  const text = $derived(battlePagesText().story);
</script>

<article translate="yes">
  <div class="paper">
    <div class="guardians">
      {#each GUARDIANS as guardian (guardian.id)}<Drawing svg={drawingOf(guardian)} size="33%" />{/each}
    </div>
    <div class="stack">
      <h2>{text.why}</h2>
      {#each text.tale as paragraph (paragraph)}<p>{paragraph}</p>{/each}
    </div>
    <ul>
      {#each AS_QUOTED as element (element)}
        {const [nature, taste] = $derived(text.natures[element])}
        <li>
          <Drawing svg={DRAWINGS[element]} size="min(100%, 110px)" />
          <b>{elementsText().names[element]}</b>
          <span>{nature}</span>
          <i>{taste}</i>
        </li>
      {/each}
    </ul>
    <blockquote lang="zh">
      {#each text.original.sentences as sentence (sentence)}<p>{sentence}</p>{/each}
      <cite>{text.original.source}</cite>
    </blockquote>
    <div class="stack">
      {#each text.translation as sentence (sentence)}<p>{sentence}</p>{/each}
      <p class="soft">{text.source}</p>
    </div>
  </div>
</article>

<style>
  article {
    position: relative;
    margin: var(--space-2) 6px;
    padding: 34px 8px;
    border: var(--outline);
    background: repeating-linear-gradient(45deg, transparent 0 6px, #fff2 0 8px) var(--indigo);
  }

  /* The two rollers. */
  article::before,
  article::after {
    position: absolute;
    inset: -10px -12px auto;
    min-width: 20px;
    min-height: 20px;
    border: var(--outline);
    border-radius: 10px;
    background: linear-gradient(
      var(--along, 90deg),
      var(--gold) 14px,
      var(--vermilion-shade) 0 calc(100% - 14px),
      var(--gold) 0
    );
    content: '';
  }

  article::after {
    inset: auto -12px -10px;
  }

  /* Paper by night too, or the figures would lose their ink line. */
  .paper {
    --sheet: #f7ebd9;
    --wash: #ecd6b6;
    --text-soft: var(--ink);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-5);
    align-items: center;
    padding: var(--space-5) var(--space-4);
    border: var(--outline);
    background: var(--sheet);
    color: var(--ink);
  }

  /* Fifteen characters to a column: each breaks at the end of a clause. */
  blockquote {
    height: 16.7em;
    /* WebKit misplaces vertical text that is centred by its margins. */
    place-self: center;
    margin: 0;
    font-size: min(1.4rem, 5.2vw);
    font-weight: 600;
    line-height: 1.75;
    letter-spacing: 0.1em;
    writing-mode: vertical-rl;
    background: repeating-linear-gradient(270deg, #c8432f55 0 1px, transparent 0 1.75em);
    border-left: 1px solid #c8432f55;
  }

  cite {
    display: block;
    color: var(--vermilion-shade);
    font-style: normal;
    text-align: end;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: var(--space-4) var(--space-1);
    justify-content: center;
    padding-block: var(--space-4);
    border-block: 4px double var(--wash);
  }

  li {
    display: flex;
    flex-direction: column;
    gap: 2px;
    align-items: center;
    width: max(5.2rem, 18%);
    font-size: 0.875rem;
    line-height: 1.25;
    text-align: center;
  }

  b {
    font-size: 1.1rem;
  }

  i {
    margin-top: auto;
    padding: 2px 8px;
    border-radius: 4px;
    background: var(--vermilion);
    color: var(--on-pigment);
    font-style: normal;
    font-weight: 600;
  }

  .guardians {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    padding: 6% 3%;
    background: radial-gradient(closest-side, var(--wash) 99%, transparent);
  }

  @media (min-width: 46em) {
    article {
      --along: 0deg;
      margin: var(--space-3) var(--space-2);
      padding: 10px 34px;
    }

    article::before {
      inset: -14px auto -14px -10px;
    }

    article::after {
      inset: -14px -10px -14px auto;
    }

    .paper {
      grid-template-columns: 2fr 3fr;
      padding-inline: 4%;
    }
  }
</style>
