<!-- @component The rest of how to play, in pictures. Every number comes from the rules' own tables. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { battlePagesText } from '$lib/i18n/battle-pages';
  import { elementsText } from '$lib/i18n/elements';
  import Button from '$lib/ui/Button.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import lamp from '$lib/ui/icons/lamp.svg?raw';
  import { CHAPTERS, ECONOMY } from '../../campaign';
  import { lessons } from '../../controller/parts';
  import { guardianOf, playableKinds, powerOf, TICKS_PER_SECOND, type Ruleset } from '../../rules/engine';
  import { drawingOf } from '../../stage/drawings';
  import { keyList } from '../deploy/words';
  import { abilityName, abilityWords, featureWords, kindName, roleOf } from '../words';
  import { FEATURE_SCENES, NARROWS, SCENES, SPECIALIST_SCENES } from './scenes';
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
  const specialists = $derived(ruleset.kinds.filter(({ id }) => id in SPECIALIST_SCENES));
  const features = $derived(Object.keys(ruleset.features ?? {}).filter((id) => id in FEATURE_SCENES));
  const keys = $derived(keyList(playableKinds(ruleset).length));

  const text = $derived(battlePagesText().help);
  const captions = $derived(text.scenes(numbers));
  let replayed = $state(false);

  function replay(): void {
    lessons.replay();
    replayed = true;
  }
</script>

{#snippet pictures(topic: keyof typeof SCENES)}
  {#each Object.entries(SCENES[topic]) as [name, scene] (name)}
    <Sketch {scene} title={captions[name][0]} caption={captions[name][1]} />
  {/each}
{/snippet}

<Topic title={text.topics.steps} least="13rem">{@render pictures('steps')}</Topic>

{#if specialists.length > 0}
  <Topic title={text.specialists} least="13rem">
    {#each specialists as kind (kind.id)}
      <Sketch
        scene={SPECIALIST_SCENES[kind.id]}
        title={kindName(kind)}
        caption={roleOf(kind)!}
        figures={abilityWords(powerOf(kind)!)}
      />
    {/each}
  </Topic>
{/if}

<Topic title={text.topics.terrain} least="13rem">
  {#each features as id (id)}
    {const { name, line, figures } = $derived(featureWords(ruleset, id))}
    <Sketch scene={FEATURE_SCENES[id]} title={name} caption={line} {figures} />
  {/each}
  {#if features.length > 0}
    <Sketch scene={NARROWS} title={elementsText().cliffs.name} caption={elementsText().cliffs.line} />
  {/if}
  {@render pictures('terrain')}
</Topic>

<Topic title={text.topics.marks} least="13rem">{@render pictures('marks')}</Topic>
<Topic title={text.topics.stakes} least="13rem">{@render pictures('stakes')}</Topic>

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
  <Button icon={lamp} onclick={replay}>{appText().replayLessons}</Button>
  <p role="status" class={{ card: replayed }}>{replayed ? text.tipsReplayed : ''}</p>
</div>

<style>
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
