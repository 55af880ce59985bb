<!--
@component The floor, with the foe on its far half and the camp on its near one. Where the whole floor would make the
cells too small for a thumb, its far end is lost in mist and the foe closes ranks.
-->
<script lang="ts">
  import ArenaView from '$lib/battle/ui/arena/ArenaView.svelte';
  import { dayText } from '$lib/i18n/expedition-day';
  import { untrack, type Snippet } from 'svelte';
  import type { RunStore } from '../../controller/run-store.svelte';
  import { rulesOf, setupOf } from '../../rules';
  import { start } from '../play/start.svelte';
  import type { Aim } from './aim.svelte';
  import Camp from './Camp.svelte';
  import Dawn from './Dawn.svelte';
  import Tally from './Tally.svelte';
  import type { Pointed } from './teaching';

  interface Props {
    store: RunStore;
    aim: Aim;
    pointed: Pointed[];
    onlook: () => void;
    /** What hangs over the far end of the floor. */
    banners?: Snippet;
  }
  const { store, aim, pointed, onlook, banners }: Props = $props();

  const BANNERS_PX = 46;
  /** The floor's share of its box, and in the floor's units the room for the head of a foe. */
  const FLOOR = { ofWidth: 0.94, ofHeight: 0.924 };
  const HEAD = 30;
  /** Of their sizes in a fight. */
  const SMALLEST_FOE = 0.62;
  const LEADER = 1.3;

  const run = $derived(store.run!);
  const { camp, floor } = $derived(rulesOf(run));
  let stageHeight = $state(0);
  let box = $state({ width: 0, height: 0 });

  /** The canvas is drawn again only for another foe, not for each step. */
  const chosen = $derived(run.foe);
  const setup = $derived.by(() => {
    void chosen;
    return untrack(() => setupOf(run));
  });
  const foes = $derived.by(() => {
    const units = setup.placements.filter(({ side }) => side === 1);
    const scale = Math.min(
      (FLOOR.ofWidth * box.width) / floor.width,
      (FLOOR.ofHeight * box.height) / floor.height,
    );
    const room = (stageHeight - box.height / 2 - (banners ? BANNERS_PX : 0)) / scale - HEAD - camp.front;
    const depth = Math.max(1, ...units.map(({ y }) => -y - camp.front));
    const closeness = scale ? Math.max(0.2, Math.min(1, room / depth)) : 1;
    const size = Math.max(SMALLEST_FOE, Math.min(1, Math.round(10 * closeness + 1.5) / 10));
    const kinds = setup.ruleset.kinds.map((kind) => ({
      ...kind,
      radius: kind.radius * size * (kind.guardian ? LEADER : 1),
    }));
    return {
      ruleset: { ...setup.ruleset, kinds },
      units: units.map((unit) => ({ ...unit, y: (unit.y + camp.front) * closeness - camp.front })),
    };
  });
</script>

<div class="stage" bind:clientHeight={stageHeight}>
  <div class="mist">
    <div class="box" bind:clientWidth={box.width} bind:clientHeight={box.height}>
      <ArenaView arena={setup.arena} {...start.painted ? foes : { ruleset: setup.ruleset }}>
        <div class="floor" style:--width={floor.width}>
          <button class="foe" aria-label={dayText().foes.look} data-testid="look" onclick={onlook}></button>
          <Tally {run} preview={aim.preview} />
          <Camp {store} {aim} {pointed} />
          {#if start.late}<start.late.PayOff {store} />{/if}
          <Dawn {store} />
        </div>
      </ArenaView>
    </div>
  </div>
  {#if banners}<div class="banners">{@render banners()}</div>{/if}
</div>

<style>
  .stage {
    container: stage / size;
    position: absolute;
    inset: 0;
  }

  .mist {
    position: absolute;
    inset: 0;
  }

  /* At this height a cell is 44 px wide. */
  .box {
    position: absolute;
    inset: auto 0 0;
    height: max(100%, 446px);
  }

  @container stage (max-height: 445px) {
    .mist {
      overflow: hidden;
      overflow: clip;
      -webkit-mask: linear-gradient(#0000, #000 36px);
      mask: linear-gradient(#0000, #000 36px);
    }
  }

  .floor {
    container-type: inline-size;
    position: absolute;
    inset: 0;
    color: var(--ink);
  }

  /* One of the floor's own units. */
  .floor > :global(*) {
    --unit: calc(100cqw / var(--width));
  }

  .banners {
    position: absolute;
    inset: 2px 0 auto;
    width: min(100% - 4px, max(66cqh, 320px));
    margin-inline: auto;
  }

  .foe {
    position: absolute;
    inset: auto 0 54%;
    height: clamp(44px, 100cqh - 62% - 50px, 34%);
    border-radius: var(--radius);
  }
</style>
