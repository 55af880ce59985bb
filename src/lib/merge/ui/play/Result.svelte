<!-- @component A finished game: its finale on the board, and the ways on in place of the controls. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { fullDay } from '$lib/i18n/dates';
  import { menuText } from '$lib/i18n/menu';
  import { talkText } from '$lib/i18n/merge-talk';
  import { grouped } from '$lib/i18n/numbers';
  import { piecesText } from '$lib/i18n/pieces';
  import { address } from '$lib/platform/address';
  import { loadWhen } from '$lib/platform/defer.svelte';
  import Button from '$lib/ui/Button.svelte';
  import chartIcon from '$lib/ui/icons/chart.svg?raw';
  import homeIcon from '$lib/ui/icons/home.svg?raw';
  import type { PictureCard } from '$lib/ui/picture-card';
  import ResultPanel from '$lib/ui/ResultPanel.svelte';
  import SharePicture from '$lib/ui/SharePicture.svelte';
  import { NextBuilding } from '$lib/village';
  import { firstTry, ofAnotherDay, today, unlockedLink } from '../../controller/daily';
  import type { FinishedGame, GameStore } from '../../controller/game-store.svelte';
  import { dayOfSeed } from '../../rules';
  import { closeView, openView, returnToBoard, sharedAddress } from '../addresses';
  import ShareGame from '../review/ShareGame.svelte';
  import Finale from './Finale.svelte';
  import './result.css';
  import { verdictOn } from './verdict';

  let { store, result, reviewing }: { store: GameStore; result: FinishedGame; reviewing: boolean } = $props();

  const text = $derived(talkText().result);
  const { game, kind } = $derived(result);
  const ownDaily = $derived(game.mode === 'daily' && !store.guest);
  const todayWaits = $derived(ownDaily && ofAnotherDay(game) && firstTry(today()) === 'unplayed');
  const friendsLink = $derived(ownDaily ? unlockedLink() : undefined);
  const { title, lines, ...finale } = $derived(verdictOn(result, store.guest?.friend, todayWaits));
  const leave = $derived({ label: menuText().leave, href: address('/merge/') });
  const review = loadWhen(
    () => reviewing,
    () => import('../review/Review.svelte'),
  );

  /** A game that has begun since, in this tab or another, is carried on and never replaced. */
  function playOn(): void {
    if (store.game?.over) store.restart();
    else store.open(true);
    returnToBoard();
  }

  const card = (): PictureCard => ({
    artwork: document.querySelector<HTMLElement>('.field .scene')!,
    title: appText().brush.merge,
    caption: `${piecesText().mode[game.mode]}${game.mode === 'daily' ? ` · ${fullDay(dayOfSeed(game.seed))}` : ''}`,
    score: grouped(game.score),
    scoreLabel: text.points,
    seal: finale.seal,
    sealTone: finale.tone,
  });
</script>

<Finale {game} {...finale} />
<ResultPanel
  {title}
  data-ending={game.over}
  primary={{
    label: store.underWay ? menuText().resume : todayWaits ? text.playToday : text.again,
    onclick: playOn,
  }}
  other={friendsLink ? { label: text.friendsLink, href: sharedAddress(friendsLink) } : leave}
>
  {#each lines as line (line)}<p>{line}</p>{/each}
  {#if review.failed}<p role="status" class="refusal">{text.reviewFailed}</p>{/if}
  {#if kind === 'own'}<NextBuilding />{/if}
  {#snippet more(close)}
    {#if game.turns > 0}
      <Button icon={chartIcon} onclick={() => (close(), openView('review'))}>{text.review}</Button>
      {#if kind !== 'practice'}<ShareGame {game} />{/if}
    {/if}
    <SharePicture name="merge-village" {card} />
    {#if friendsLink}<Button icon={homeIcon} href={leave.href}>{leave.label}</Button>{/if}
  {/snippet}
</ResultPanel>
{#if reviewing && review.value}
  {#key game}<review.value.default {game} onclose={() => closeView('result')} />{/key}
{/if}
