<!-- @component What the picked trigram would do where it is being tried. With none picked, what the run's charms do. -->
<script lang="ts">
  import { expeditionText } from '$lib/i18n/expedition';
  import { marketText } from '$lib/i18n/expedition-market';
  import Drawing from '$lib/ui/Drawing.svelte';
  import { slotsOf } from '../../rules';
  import { charmName, charmSentence, trigramName, whenOf } from '../names';
  import CharmCard from './CharmCard.svelte';
  import type { Picking } from './picking.svelte';
  import { hexagramArt } from './trigram-art';

  const { picking }: { picking: Picking } = $props();

  const text = $derived(marketText().reading);
  const { run, trigram, tried } = $derived(picking);
  const slots = $derived(slotsOf({ ...run, trigrams: tried.trigrams }));
  const charms = $derived(slots.filter((charm) => charm !== null));
  const { socket } = $derived(picking.picked);
  const slot = $derived(socket === undefined ? undefined : slots[socket >> 1]);
</script>

{#if !trigram}
  {#each charms as charm, nth (nth)}
    <div class={{ roomy: charms.length > 1 }}><CharmCard {run} {charm} /></div>
    {#if charms.length > 1}<p class="tight">
        <Drawing svg={hexagramArt(charm)} size="2.4em" /><span>
          <b>{charmName(charm)}</b>
          {charmSentence(run, charm)}
        </span>
      </p>{/if}
  {/each}
{:else}
  {#if slot}
    <CharmCard {run} charm={slot} />
  {:else}
    <dl>
      <dt>{text.above}</dt>
      <dd>{expeditionText().does[trigram]}</dd>
      <dt>{text.below}</dt>
      <dd>{whenOf(run, trigram)}</dd>
    </dl>
    <p class={socket === undefined ? 'ask' : 'soft'}>
      {socket === undefined ? text.choose(trigramName(trigram)) : slot === null ? text.half : text.spare}
    </p>
  {/if}
  {#if tried.left}<p class="refusal">{text.left(trigramName(tried.left))}</p>{/if}
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: auto auto;
    gap: 2px var(--space-2);
    justify-content: center;
    text-align: start;
  }

  b,
  dt,
  .ask {
    color: var(--accent);
    font-weight: 700;
  }

  .tight {
    display: none;
    gap: 2px;
    align-items: center;
    font-size: clamp(12px, 7cqh, 15px);
    text-align: start;
  }

  @container talk (max-height: 260px) {
    .roomy {
      display: none;
    }

    .tight {
      display: flex;
    }
  }
</style>
