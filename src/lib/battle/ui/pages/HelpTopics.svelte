<!-- @component The rest of how to play, in pictures. Every number comes from the rules' own tables. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { battlePagesText } from '$lib/i18n/battle-pages';
  import { playText } from '$lib/i18n/battle-play';
  import Button from '$lib/ui/Button.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import hintIcon from '$lib/ui/icons/hint.svg?raw';
  import { CHAPTERS, ECONOMY } from '../../campaign';
  import { lessons } from '../../controller/parts';
  import { guardianOf, playableKinds, powerOf, TICKS_PER_SECOND, type Ruleset } from '../../rules/engine';
  import { drawingOf } from '../../stage/drawings';
  import { abilityName, abilityWords, kindName } from '../words';
  import { SCENES } from './scenes';
  import Sketch from './Sketch.svelte';
  import Topic from './Topic.svelte';

  let { ruleset }: { ruleset: Ruleset } = $props();

  const numbers = $derived({
    ...ruleset.numbers,
    ...ECONOMY,
    rageSeconds: ruleset.numbers.rageAfter / TICKS_PER_SECOND,
    favourSeconds: ruleset.numbers.favourLasts / TICKS_PER_SECOND,
  });
  /** In the order that the campaign meets them. */
  const guardians = $derived(
    CHAPTERS.flatMap(({ element }) => (element && guardianOf(ruleset, element)) ?? []),
  );
  const keys = $derived(playText().keys(playableKinds(ruleset).length));

  const text = $derived(battlePagesText().help);
  const captions = $derived(text.scenes(numbers));
  let replayed = $state(false);

  function replay(): void {
    lessons.replay();
    replayed = true;
  }
</script>

{#snippet pictures(topic: keyof typeof SCENES)}
  <Topic title={text.topics[topic]} least="13rem">
    {#each Object.entries(SCENES[topic]) as [name, scene] (name)}
      <Sketch {scene} title={captions[name][0]} caption={captions[name][1]} />
    {/each}
  </Topic>
{/snippet}

{@render pictures('steps')}
{@render pictures('marks')}
<div class="pair">{@render pictures('stakes')}{@render pictures('terrain')}</div>

<Topic title={text.guardians} least="17rem">
  {#each guardians as guardian (guardian.id)}
    {const power = $derived(powerOf(guardian)!)}
    <div class="guardian">
      <Drawing svg={drawingOf(guardian)} size="76px" />
      <p><b>{kindName(guardian)} · {abilityName(power)}</b> {abilityWords(power)}</p>
    </div>
  {/each}
</Topic>

<Topic title={text.keyboard} least="16rem">
  {#each [...keys, ['Esc', text.pause]] as [key, does] (key)}<p><kbd>{key}</kbd> {does}</p>{/each}
</Topic>

<div class="tips stack">
  <Button icon={hintIcon} onclick={replay}>{appText().replayLessons}</Button>
  <p role="status" class={{ card: replayed }}>{replayed ? text.tipsReplayed : ''}</p>
</div>

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(30rem, 100%), 1fr));
    gap: var(--space-3);
  }

  .guardian {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
    align-items: center;
  }

  .guardian > :global(.drawing) {
    border-radius: 50%;
    background: var(--arena-light);
    box-shadow: 0 0 0 4px var(--arena-light);
  }

  .guardian p {
    flex: 1 1 8rem;
    font-size: 0.875rem;
    line-height: 1.35;
  }

  b {
    display: block;
    font-size: 1rem;
  }

  kbd {
    display: inline-block;
    min-width: 5.2em;
    margin-right: var(--space-1);
    padding: 0 var(--space-2);
    border: var(--outline);
    border-bottom-width: 4px;
    border-radius: var(--radius-small);
    background: var(--well);
    font: 700 0.875rem / 1.7 var(--font-body);
    text-align: center;
  }

  .tips {
    justify-items: center;
  }
</style>
