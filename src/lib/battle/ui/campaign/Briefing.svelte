<!-- @component What a player should know before a level: its story, guardian, terrain and stars. -->
<script lang="ts">
  import { playText } from '$lib/i18n/battle-play';
  import Drawing from '$lib/ui/Drawing.svelte';
  import { CAMPAIGN_RULESET, type Level } from '../../campaign';
  import { ELEMENT_ORDER, kindOf, powerOf } from '../../rules/engine';
  import { drawingOf, DRAWINGS } from '../../stage/drawings';
  import { groundWords } from '../deploy/words';
  import { abilityName, abilityWords } from '../words';
  import StarGoal from './StarGoal.svelte';
  import { levelWords } from './words';

  /** `won` is whether this run has already won the level. `brief` keeps only what decides where to stand. */
  let { level, won, brief }: { level: Level; won: boolean; brief?: boolean } = $props();

  const text = $derived(playText());
  const { rocks = [], grounds = [] } = $derived(level.arena.terrain ?? {});
  const guardian = $derived(
    level.enemy.map((foe) => kindOf(CAMPAIGN_RULESET, foe)).find((kind) => kind.guardian),
  );
  const power = $derived(guardian && powerOf(guardian));
</script>

<div data-testid="briefing">
  {#if !brief || !guardian}<p><b>{text.label(text.level(level.id))}</b>{levelWords(level.id).story}</p>{/if}
  {#if guardian && power}
    <p class="fact guardian">
      <Drawing svg={drawingOf(guardian)} size="2.5em" />
      <span><b>{text.label(abilityName(power))}</b>{abilityWords(power)}</span>
    </p>
  {/if}
  {#each ELEMENT_ORDER.filter( (element) => grounds.some((ground) => ground.element === element) ) as element (element)}
    <p class="fact">
      <Drawing svg={DRAWINGS[element]} size="1.5em" />{groundWords(CAMPAIGN_RULESET, element)}
    </p>
  {/each}
  {#if !brief}
    {#if rocks.length > 0}<p class="fact"><Drawing svg={DRAWINGS.rock} size="1.5em" />{text.rocks}</p>{/if}
    <p class="stars">
      {#each [2, 3] as stars (stars)}<StarGoal {level} {stars} />{/each}
    </p>
    {#if won}<p class="soft">{text.nothingAtStake}</p>{/if}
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
    padding: 0.3em;
    border-radius: var(--radius-small);
    background: var(--well);
    font-size: 0.87em;
    font-weight: 600;
  }

  /* Beside the stage of a phone on its side there is no room for these. The menu has them. */
  @container panel (max-height: 419px) {
    :is(.guardian, .fact + .fact) ~ :is(.stars, .soft) {
      display: none;
    }
  }
</style>
