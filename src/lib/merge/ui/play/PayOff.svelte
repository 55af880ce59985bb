<!--
@component What a great move earns over the board: a chain's count, fireworks, and a seal with the name of a piece
that is new to the player, or grand and new to this board.
-->
<script lang="ts">
  import { talkText } from '$lib/i18n/merge-talk';
  import { piecesText } from '$lib/i18n/pieces';
  import { playSound } from '$lib/platform/sound.svelte';
  import ChainCount from '$lib/ui/ChainCount.svelte';
  import Fireworks from '$lib/ui/Fireworks.svelte';
  import Seal from '$lib/ui/Seal.svelte';
  import type { GameUpdate } from '../../controller/game-store.svelte';
  import { gridOf, rulesetOf, type Piece } from '../../rules';
  import { beatsOf, GRAND, grandeurOf, pieceRaised, SLIDE } from '../board/beats';
  import Overlay from './Overlay.svelte';

  let { latest }: { latest?: GameUpdate } = $props();

  interface Show {
    links?: number;
    seal?: Piece;
    bursts?: number;
    /** The words keep to the half of the board away from the merge. */
    low?: boolean;
  }

  const BURSTS = [0, 0, 0, 3, 10];
  const SEAL_AFTER_MS = 300;
  const WORDS_STAY_MS = 1400;
  const BURST_MS = 170;

  let stamped: Piece[] = [];
  let show = $state.raw<Show>();
  let timers: ReturnType<typeof setTimeout>[] = [];

  function stop(): void {
    timers.forEach(clearTimeout);
    timers = [];
    show = undefined;
  }

  /** What the move adds to the show, and when. */
  function cuesOf({ before, known, events }: GameUpdate & { kind: 'moved' }): [at: number, Show][] {
    const rules = rulesetOf(before);
    const grid = gridOf(rules);
    const cues: [number, Show][] = [];
    let finest: [number, Show] | undefined;
    for (const [event, at] of beatsOf(events)) {
      const raised = pieceRaised(rules, event);
      if (!raised) continue;
      const { piece, cell } = raised;
      const [grandeur, low] = [grandeurOf(rules, piece), grid.rowOf(cell) < grid.rows / 2];
      if (event.kind === 'merged' && event.link > 1) cues.push([at + SLIDE, { links: event.link, low }]);
      if (BURSTS[grandeur]) cues.push([at + SLIDE, { bursts: BURSTS[grandeur] }]);
      const isNews = !known.includes(piece) || (grandeur >= GRAND && !before.board.includes(piece));
      if (!isNews || stamped.includes(piece)) continue;
      stamped.push(piece);
      finest = [at + SEAL_AFTER_MS, { seal: piece, low }];
    }
    return finest ? [...cues, finest] : cues;
  }

  $effect(() => {
    if (latest?.kind === 'restarted') stamped = [];
    if (latest?.kind === 'restarted' || latest?.kind === 'undone') stop();
    const cues = latest?.kind === 'moved' ? cuesOf(latest) : [];
    // A plain move lets the last show play out.
    if (cues.length === 0) return;
    stop();
    const end = Math.max(...cues.map(([at, { bursts = 0 }]) => at + bursts * BURST_MS)) + WORDS_STAY_MS;
    timers = [...cues.map(([at, cue]) => setTimeout(perform, at, cue)), setTimeout(stop, end)];
  });

  function perform(cue: Show): void {
    show = { ...show, ...cue };
    playSound((instruments) => {
      if (cue.seal) instruments.drum({ delay: 0.24, volume: 0.6 });
      for (let nth = 0; nth < (cue.bursts ?? 0); nth++)
        instruments.rush({ from: 3200, to: 500, seconds: 0.25, delay: (nth * BURST_MS) / 1000, volume: 0.3 });
    });
  }

  $effect(() => stop);
</script>

{#if show}
  <Overlay>
    {#if show.bursts}<Fireworks bursts={show.bursts} />{/if}
    <div class={{ low: show.low }}>
      {#if show.links}<small><ChainCount links={show.links} label={talkText().chain} /></small>{/if}
      {#if show.seal}<span data-testid="seal"><Seal text={piecesText().brush[show.seal]} /></span>{/if}
    </div>
  </Overlay>
{/if}

<style>
  div {
    position: absolute;
    inset: 6% 0 56%;
    display: grid;
    gap: 0.15em;
    align-content: start;
    justify-items: center;
    text-align: center;
  }

  .low {
    inset-block: 58% 4%;
  }

  small {
    font-size: 0.6em;
  }
</style>
