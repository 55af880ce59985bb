<!-- @component The day's foes, each on a banner. A tap chooses one, and another looks it over. -->
<script lang="ts">
  import { DRAWINGS } from '$lib/battle/stage/drawings';
  import { elementsText } from '$lib/i18n/elements';
  import { expeditionText } from '$lib/i18n/expedition';
  import { dayText } from '$lib/i18n/expedition-day';
  import Drawing from '$lib/ui/Drawing.svelte';
  import type { RunStore } from '../../controller/run-store.svelte';
  import { foesOf } from '../../rules';
  import { hexagramArt } from '../charms/trigram-art';
  import { charmName } from '../names';

  const { store, isPointed, onlook }: { store: RunStore; isPointed: boolean; onlook: () => void } = $props();

  const run = $derived(store.run!);
</script>

<div role="group" aria-label={dayText().foes.title}>
  {#each foesOf(run) as { formation, worth, pay, charms }, foe (foe)}
    <button
      class={{ pointed: isPointed && foe !== run.foe }}
      aria-pressed={foe === run.foe}
      data-foe={foe}
      onclick={() => (foe === run.foe ? onlook() : store.play({ type: 'choose', foe }))}
    >
      <b>{expeditionText().formations[formation]}</b>
      <span>
        <small>{dayText().might}</small>
        {worth}
        <Drawing svg={DRAWINGS.bagua} size="15px" label={elementsText().bagua} />+{pay}
        {#each charms as charm, nth (nth)}<i>
            <Drawing svg={hexagramArt(charm)} size="19px" label={charmName(charm)} />
          </i>{/each}
      </span>
    </button>
  {/each}
</div>

<style>
  div {
    container-type: inline-size;
    display: flex;
    gap: 6px;
    justify-content: center;
  }

  button {
    display: grid;
    flex: 0 1 50%;
    place-content: center;
    min-width: 0;
    height: var(--touch);
    padding-bottom: 2px;
    border: 2px solid var(--ink);
    border-radius: 3px 3px 16px 16px;
    background: #dfe6f0;
    box-shadow:
      inset 0 3px 0 var(--wood-light),
      0 2px 0 var(--shadow);
    color: var(--indigo);
    font-size: clamp(12px, 4.4cqw, 14px);
    line-height: 1.2;
    white-space: nowrap;
  }

  [aria-pressed='true'] {
    background: var(--indigo);
    box-shadow:
      inset 0 3px 0 var(--gold),
      0 2px 0 var(--shadow);
    color: var(--on-pigment);
  }

  span {
    display: flex;
    align-items: center;
    justify-content: center;
    height: 16px;
    font-size: 12px;
    font-weight: 700;
  }

  span > :global(.drawing) {
    margin: 0 1px 0 5px;
  }

  small {
    margin-right: 0.3em;
    font: inherit;
  }

  @container (max-width: 290px) {
    small {
      display: none;
    }
  }

  i {
    display: flex;
    margin-inline: -2px;
    translate: 4px;
  }
</style>
