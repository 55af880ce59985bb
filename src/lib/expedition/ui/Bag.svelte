<!-- @component How many spirits of each element a bag holds. With `onchoose`, each is a button. -->
<script lang="ts">
  import { ELEMENT_ORDER, type Element } from '$lib/battle/rules/engine';
  import { DRAWINGS } from '$lib/battle/stage/drawings';
  import { elementsText } from '$lib/i18n/elements';
  import Drawing from '$lib/ui/Drawing.svelte';

  interface Props {
    bag: readonly Element[];
    chosen?: Element;
    onchoose?: (element: Element) => void;
  }
  const { bag, chosen, onchoose }: Props = $props();
</script>

{#snippet heap(element: Element)}
  <Drawing svg={DRAWINGS[element]} size="30px" label={elementsText().names[element]} />
  <b>{bag.filter((spirit) => spirit === element).length}</b>
{/snippet}

<span class="bag">
  {#each ELEMENT_ORDER as element (element)}
    {#if onchoose}
      <button type="button" aria-pressed={element === chosen} onclick={() => onchoose(element)}>
        {@render heap(element)}
      </button>
    {:else}
      <span>{@render heap(element)}</span>
    {/if}
  {/each}
</span>

<style>
  .bag {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    justify-content: center;
  }

  .bag > * {
    display: flex;
    align-items: center;
    padding-inline: 1px 4px;
    border-radius: var(--radius-small);
    background: #efe3c6;
    color: var(--ink);
  }

  button {
    min-width: var(--touch);
    min-height: var(--touch);
    border: 2px solid var(--line);
  }

  .bag > [aria-pressed='true'] {
    background: var(--gold);
  }
</style>
