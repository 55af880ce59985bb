<!-- @component What a player should know before a level: its story, guardian, terrain, feat and stars. -->
<script lang="ts">
  import { playText } from '$lib/i18n/battle-play';
  import { elementsText } from '$lib/i18n/elements';
  import Drawing from '$lib/ui/Drawing.svelte';
  import {
    budgetFor,
    chapterOf,
    ECONOMY,
    fullBudget,
    isTooLittle,
    specialistOf,
    type EditionLevel,
  } from '../../campaign';
  import { savedCampaign } from '../../controller/parts';
  import { ELEMENT_ORDER, kindOf, powerOf } from '../../rules/engine';
  import { drawingOf, DRAWINGS } from '../../stage/drawings';
  import { featureWords, groundWords } from '../deploy/words';
  import { abilityName, abilityWords, kindName } from '../words';
  import StarGoal from './StarGoal.svelte';
  import { featWords, levelWords } from './words';

  /** `won` is whether this run has already won the level. `brief` keeps only what decides where to stand. */
  let { level, won, brief }: { level: EditionLevel; won: boolean; brief?: boolean } = $props();

  const text = $derived(playText());
  const { ruleset, arena, enemy, feat } = $derived(level);
  const { rocks = [], cliffs = [], grounds = [], patches = [] } = $derived(arena.terrain ?? {});
  const chapter = $derived(chapterOf(level.id));
  /** The foe to watch: a guardian, or the specialist that its chapter's first level brings on. */
  const star = $derived(
    enemy.map((foe) => kindOf(ruleset, foe)).find((kind) => kind.guardian) ??
      (level.id === chapter.levels[0] ? specialistOf(chapter.id) : undefined),
  );
  const power = $derived(star && powerOf(star));
  const isFeatDone = $derived(savedCampaign().feats?.includes(level.id));
</script>

<div data-testid="briefing">
  {#if !brief || !star?.guardian}<p>
      <b>{text.label(text.level(level.id))}</b>{levelWords(level.id).story}
    </p>{/if}
  {#if star && power && (!brief || star.guardian)}
    <p class="fact">
      <Drawing svg={drawingOf(star)} size="2.5em" />
      <span>
        <b>{text.label(star.guardian ? abilityName(power) : kindName(star))}</b>{abilityWords(power)}
      </span>
    </p>
  {/if}
  {#each new Set(patches.map(({ feature }) => feature)) as feature (feature)}
    <p data-testid="terrain">{featureWords(ruleset, feature)}</p>
  {/each}
  {#if cliffs.length > 0}<p data-testid="terrain">{elementsText().cliffs.line}</p>{/if}
  {#each ELEMENT_ORDER.filter( (element) => grounds.some((ground) => ground.element === element) ) as element (element)}
    <p class="fact">
      <Drawing svg={DRAWINGS[element]} size="1.5em" />{groundWords(element)}
    </p>
  {/each}
  {#if feat}
    <p class="fact" data-testid="feat">
      <span class={['brush', { isFeatDone }]} aria-hidden="true">{text.brush.feat}</span>
      {(isFeatDone ? text.featDone : text.feat)(featWords(feat))}
    </p>
  {/if}
  {#if !won && isTooLittle(level, budgetFor(savedCampaign(), level.id))}
    <p class="refusal" data-testid="purse-short">{text.purseLow(fullBudget(level.id))}</p>
  {/if}
  {#if !brief}
    {#if arena.zones}<p class="soft">{text.outsideZones}</p>{/if}
    {#if rocks.length > 0}<p class="fact"><Drawing svg={DRAWINGS.rock} size="1.5em" />{text.rocks}</p>{/if}
    <p class="stars">
      {#each [2, 3] as stars (stars)}<StarGoal {level} {stars} />{/each}
    </p>
    <p class="soft">{won ? text.nothingAtStake : text.atStake(ECONOMY.firstWin, ECONOMY.loss)}</p>
  {/if}
</div>

<style>
  div {
    display: grid;
    gap: 0.35em;
    line-height: 1.25;
    text-wrap: pretty;
  }

  b {
    color: var(--accent);
  }

  .fact,
  .stars {
    display: flex;
    gap: 0 0.4em;
    align-items: center;
  }

  .fact > :global(.drawing) {
    filter: var(--art-edge);
  }

  .stars {
    flex-wrap: wrap;
    justify-content: space-around;
    padding-top: 0.3em;
    border-top: 1.5px dotted var(--faint);
    font-size: 0.87em;
    font-weight: 600;
  }

  /* The feat's seal: an outline until it is earned. */
  .brush {
    flex: none;
    padding: 0.1em 0.2em;
    border: 1.5px dashed var(--good);
    border-radius: 0.25em;
    color: var(--good);
    line-height: 1;
    rotate: -5deg;
  }

  .isFeatDone {
    border: 1.5px solid var(--pine);
    background: var(--pine);
    color: var(--on-pigment);
  }

  /* Beside the stage of a low window there is no room for these. The menu has them. */
  @container panel (max-height: 539px) {
    .stars,
    .soft {
      display: none;
    }
  }
</style>
