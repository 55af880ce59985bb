<!-- @component The mode, and the road past its three stars, or to the score that there is to beat. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { landsText } from '$lib/i18n/lands';
  import { talkText } from '$lib/i18n/merge-talk';
  import { grouped } from '$lib/i18n/numbers';
  import { piecesText } from '$lib/i18n/pieces';
  import { playSound } from '$lib/platform/sound.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import star from '$lib/ui/icons/star.svg?raw';
  import Progress from '$lib/ui/Progress.svelte';
  import type { GameKind, GameUpdate } from '../../controller/game-store.svelte';
  import { modeOf, rulesetOf, starsAt, type Game } from '../../rules';
  import { DRAWINGS } from '../drawings';

  interface Props {
    game: Game;
    kind: GameKind;
    toBeat: number;
    latest?: GameUpdate;
    /** It has a whole row, even beside the board. */
    wide: boolean;
  }
  let { game, kind, toBeat, latest, wide }: Props = $props();

  const text = $derived(talkText().goal);
  const rules = $derived(rulesetOf(game));
  const landmark = $derived(rules.land?.landmark);
  const shared = $derived(kind === 'shared');
  /** The scores that end each stretch of the road. */
  const posts = $derived(shared ? [toBeat] : modeOf(rules, game.mode).stars);
  const stars = $derived(shared ? 0 : starsAt(rules, game.mode, game.score));
  const target = $derived(posts[stars] ?? Math.max(toBeat, game.score));
  const label = $derived(shared || stars === posts.length ? text.toBeat : text.nextStar);
  const share = $derived.by(() => {
    if (game.score >= posts.at(-1)!) return 1;
    const from = posts[stars - 1] ?? 0;
    return (stars + (game.score - from) / (target - from)) / posts.length;
  });

  /** The stars there were before the last move. Any more have just been earned. */
  const had = $derived(latest?.kind === 'moved' ? starsAt(rules, game.mode, latest.before.score) : stars);
  const earned = $derived(kind !== 'practice' && stars > had);
  $effect(() => {
    if (earned)
      playSound((instruments) =>
        [7, 9, 12].forEach((note, nth) => instruments.pluck(note + stars, { delay: 0.5 + nth * 0.08 })),
      );
  });
</script>

<div class={['goal', { wide }]} data-testid="goal">
  <!-- In the player's own game, `Aim` shows it. -->
  {#if landmark && kind !== 'own'}
    <Drawing svg={DRAWINGS[landmark]} size="34px" label={landsText().toRaise(piecesText().name[landmark])} />
  {/if}
  <b>{shared ? label : piecesText().mode[game.mode]}</b>
  {#if kind === 'practice'}
    <p>{text.unsaved}</p>
  {:else}
    <div class="road" style:--posts={posts.length}>
      <Progress {label} {share} />
      <span class="target" title={label} style:--stretch={Math.min(stars + 1, posts.length)}>
        {grouped(target)}
      </span>
      {#if !shared}
        <span class="stars" role="img" aria-label={appText().stars(stars)}>
          {#each posts as post, nth (post)}
            <span class={{ unearned: nth >= stars, stamped: nth >= had && nth < stars }}>
              <Drawing svg={star} />
            </span>
          {/each}
        </span>
      {/if}
    </div>
  {/if}
</div>

<style>
  .goal {
    z-index: 3;
    display: flex;
    grid-area: goal;
    align-items: center;
    justify-content: center;
    color: var(--ink);
    font-size: 13px;
    line-height: 18px;
    white-space: nowrap;
    pointer-events: none;
    forced-color-adjust: none;
    animation: fade-in var(--beat);
  }

  .goal > :global(.drawing) {
    z-index: 2;
    margin: -8px -6px -4px 0;
  }

  b,
  p {
    padding: 1px var(--space-2);
    border: 2px solid var(--line);
    border-radius: 6px;
    background: var(--on-pigment);
  }

  b {
    z-index: 1;
    margin-right: -6px;
    background: var(--pine);
    color: var(--on-pigment);
  }

  p {
    padding-left: var(--space-3);
  }

  .road {
    --well: var(--on-pigment);
    --leaf: var(--gold);
    --outline: 2px solid var(--line);
    position: relative;
    display: grid;
    flex: 1;
    grid-template: 26px / repeat(var(--posts), minmax(0, 1fr));
    align-items: center;
    margin-right: 4px;
  }

  .road > :global([role='progressbar']) {
    grid-area: 1 / 1 / 2 / -1;
    height: 18px;
  }

  .target {
    z-index: 1;
    grid-area: 1 / var(--stretch);
    padding-right: 20px;
    font-size: 12px;
    font-weight: 700;
    text-align: center;
  }

  .stars {
    position: absolute;
    inset: -2px -4px auto 4px;
    display: grid;
    grid-template-columns: repeat(var(--posts), 1fr);
    justify-items: end;
  }

  .stars > span {
    display: grid;
    width: 28px;
  }

  /* Smaller as well as pale, so that colour does not tell it alone. */
  .unearned {
    scale: 0.8;
  }

  .unearned :global(path) {
    fill: var(--on-pigment);
  }

  .stamped {
    animation: fade-in var(--slow);
  }

  :global([data-motion='full']) .stamped {
    animation: stamp 0.9s ease-in;
  }

  @keyframes stamp {
    from {
      opacity: 0;
      transform: translateY(90px) rotate(-90deg);
    }
    25%,
    45% {
      opacity: 1;
      transform: translateY(60px) scale(4);
    }
    70% {
      transform: scale(0.8);
    }
    85% {
      transform: scale(1.3);
    }
  }

  @container screen (min-aspect-ratio: 6/5) {
    .goal:not(.wide) {
      flex-direction: column;
      gap: 2px;
      white-space: normal;
      text-align: center;
    }

    .goal:not(.wide) b {
      margin: 0;
    }

    .goal:not(.wide) .road {
      flex: none;
      align-self: stretch;
    }
  }

  /* A stretch is too short to hold its number, which goes under the road. */
  @container screen (min-aspect-ratio: 6/5) and (max-width: 799px) {
    .goal:not(.wide) .target {
      grid-area: 2 / 1 / 3 / -1;
      justify-self: center;
      margin-top: -3px;
      padding: 0 6px;
      border-radius: 6px;
      background: var(--on-pigment);
      line-height: 15px;
    }
  }

  /* Here `layout.css` leaves it no row. */
  @container screen (max-aspect-ratio: 6/5) and (max-height: 530px) {
    .goal {
      display: none;
    }
  }
</style>
