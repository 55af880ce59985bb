<!-- @component The save in use, above those that it replaced. -->
<script lang="ts">
  import { grouped } from '$lib/i18n/numbers';
  import { settingsText } from '$lib/i18n/settings';
  import type { Parts } from '$lib/save/part';
  import { openReplaced, type ReplacedSave } from '$lib/save/restore';
  import { save } from '$lib/save/save.svelte';
  import Button from '../Button.svelte';
  import { FIGURES, figuresOf, replacedName, type Games } from './summary';

  interface Props {
    saves: readonly ReplacedSave[];
    games: Games;
    onswitch: (id: number) => void;
  }
  let { saves, games, onswitch }: Props = $props();

  const id = $props.id();
  const text = $derived(settingsText());
</script>

{#snippet figures(parts: Parts)}
  {const values = $derived(figuresOf(parts, games))}
  <dl>
    {#each FIGURES as figure (figure)}
      <div>
        <dt class="soft">{text.shortFigures[figure]}</dt>
        <dd>{grouped(values[figure])}</dd>
      </div>
    {/each}
  </dl>
{/snippet}

<ul class="stack" aria-label={text.replaced.title}>
  <li aria-current="true">
    <h3>{text.replaced.inUse}</h3>
    {@render figures(save.parts)}
  </li>
  {#each saves as replaced (replaced.id)}
    <li>
      <h3 id="{id}-{replaced.id}">{replacedName(replaced)}</h3>
      {@render figures(openReplaced(replaced))}
      <Button aria-describedby="{id}-{replaced.id}" onclick={() => onswitch(replaced.id)}>
        {text.replaced.switchBack}
      </Button>
    </li>
  {/each}
</ul>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-2);
    align-items: center;
    padding: var(--space-2) var(--space-3);
    border: 2px dashed var(--card-shade);
    border-radius: var(--radius);
  }

  [aria-current] {
    border: 2px solid var(--good);
  }

  h3 {
    width: 100%;
    font: 700 0.95rem var(--font-body);
  }

  [aria-current] h3 {
    color: var(--good);
  }

  li > :global(.button) {
    flex: 1 1 auto;
  }

  dl {
    display: flex;
    flex: 99 1 auto;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    margin: 0;
  }

  dt {
    font-size: 0.8rem;
  }

  dd {
    margin: 0;
    font-weight: 700;
  }
</style>
