<!-- @component The end of a run: its road, its camp and its best charm, and what it has earned. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { shortDay } from '$lib/i18n/dates';
  import { expeditionText } from '$lib/i18n/expedition';
  import { pagesText } from '$lib/i18n/expedition-pages';
  import { menuText } from '$lib/i18n/menu';
  import { playSound } from '$lib/platform/sound.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import Fireworks from '$lib/ui/Fireworks.svelte';
  import bookIcon from '$lib/ui/icons/book.svg?raw';
  import coin from '$lib/ui/icons/coin.svg?raw';
  import type { PictureCard } from '$lib/ui/picture-card';
  import ResultPanel, { type ResultAction } from '$lib/ui/ResultPanel.svelte';
  import Seal from '$lib/ui/Seal.svelte';
  import ShareButton from '$lib/ui/ShareButton.svelte';
  import SharePicture from '$lib/ui/SharePicture.svelte';
  import { NextBuilding } from '$lib/village';
  import { onMount } from 'svelte';
  import { dailyStreak } from '../../controller/parts';
  import type { RunStore } from '../../controller/run-store.svelte';
  import { writeRunCode } from '../../link';
  import { bestCharmOf, firstPayingDay, rulesOf } from '../../rules';
  import { bookAddress, schoolsAddress, sharedAddress, startAddress } from '../addresses';
  import { campArt } from '../camp-art';
  import CampPicture from '../CampPicture.svelte';
  import CharmCard from '../charms/CharmCard.svelte';
  import RoadMap from '../road/RoadMap.svelte';

  const { store }: { store: RunStore } = $props();

  const words = $derived(expeditionText());
  const text = $derived(pagesText().end);
  const { run, counts, paid, firsts, opened, date, toBeat } = $derived(store.kept!);
  const { days, trials } = $derived(rulesOf(run));
  const won = $derived(run.over === 'won');
  const best = $derived(bestCharmOf(run));
  const seal = $derived(pagesText().brush[won ? 'won' : 'lost']);
  const tone = $derived(won ? 'vermilion' : 'indigo');
  const trialName = (trial: number): string => words.trials[trials[trial - 1].id].name;

  /** A win counts as one day more. */
  const lead = $derived(toBeat && Math.sign(run.day + Number(won) - toBeat.day - Number(toBeat.won)));
  const news = $derived(
    [
      lead !== undefined && text.against[lead + 1],
      date && (counts ? pagesText().streak(dailyStreak(date)) : text.practice),
      opened && text.opened(trialName(opened)),
      firsts.length > 0 && text.firsts(firsts.length),
    ].filter(Boolean),
  );

  const toStart: ResultAction = $derived({ label: menuText().leave, href: startAddress() });
  const again: ResultAction = $derived({
    label: opened && !date ? text.nextTrial : date ? text.practise : text.again,
    testid: 'again',
    onclick: () => store.begin(opened && !date ? { trial: opened } : {}),
  });

  const card = (): PictureCard => ({
    artwork: campArt(run, true),
    title: appText().brush.expedition,
    caption: [words.schools[run.school].name, date ? shortDay(date) : trialName(run.trial)].join(' · '),
    score: `${run.day} / ${days.length}`,
    scoreLabel: text.days,
    seal,
    sealTone: tone,
  });

  onMount(() => {
    if (store.latest?.kind !== 'moved') return;
    const tune = won ? [0, 2, 3, 5, 7, 10] : [3, 2, 0];
    playSound(({ pluck }) => tune.forEach((note, nth) => pluck(note, { delay: nth * 0.14 })));
  });
</script>

<div class="end" data-tall data-testid="run-end">
  <div class="journey"><RoadMap {run} /></div>
  <div class="camp">
    <div>
      <CampPicture {run} />
      <span class="stamp" aria-hidden="true"><Seal text={seal} {tone} /></span>
    </div>
  </div>
  {#if best}
    <div class="best card" data-testid="best-charm">
      <CharmCard {run} charm={best} note={text.best(best.firings)} />
    </div>
  {/if}
  <ResultPanel
    title={won ? text.won : text.lost(run.day)}
    data-outcome={won ? 'win' : 'loss'}
    primary={date ? toStart : again}
    other={date ? again : toStart}
  >
    {#if paid > 0}
      <b data-testid="paid" data-value={paid}><Drawing svg={coin} size="20px" /> {text.paid(paid)}</b>
    {:else if counts}
      <p>{text.unpaid(firstPayingDay(run))}</p>
    {/if}
    {#each news as line (line)}<p>{line}</p>{/each}
    {#if counts}<NextBuilding />{/if}
    {#snippet more()}
      <ShareButton
        label={text.share}
        link={() => ({ address: sharedAddress(writeRunCode(run)), text: text.boast(run.day, won) })}
      />
      <SharePicture name="expedition" {card} />
      <Button icon={bookIcon} href={bookAddress()}>{pagesText().brush.book}</Button>
      <Button href={schoolsAddress()}>{pagesText().schools.change}</Button>
    {/snippet}
  </ResultPanel>
  {#if won}<Fireworks bursts={12} />{/if}
</div>

<style>
  .end {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 'journey' auto 'camp' minmax(0, 1fr) 'best' auto 'result' auto / minmax(0, 1fr);
    gap: 0 var(--space-5);
    max-width: 520px;
    max-height: 940px;
    margin: auto;
    padding: var(--space-2);
  }

  .journey {
    display: none;
    grid-area: journey;
    justify-self: center;
    width: min(100%, 40cqh);
    margin-bottom: var(--space-2);
  }

  .camp {
    container-type: size;
    display: grid;
    grid-area: camp;
    place-items: center;
  }

  .camp > div {
    position: relative;
    width: min(100cqw, 140cqh);
  }

  .stamp {
    position: absolute;
    right: 0;
    bottom: -2px;
    font-size: clamp(18px, 7cqw, 32px);
  }

  .best {
    --charm-size: 48px;
    grid-area: best;
    margin-top: var(--space-2);
    padding: var(--space-2);
    font-size: 14px;
  }

  .end > :global(section) {
    grid-area: result;
    margin-top: var(--space-3);
  }

  @container screen (min-height: 720px) {
    .journey {
      display: block;
    }
  }

  @container screen (orientation: landscape) {
    .end {
      grid-template:
        'camp .' 1fr 'camp journey' auto 'camp best' auto 'camp result' auto 'camp .' 1fr /
        minmax(0, 1fr) minmax(330px, 42%);
      max-width: 1120px;
    }

    .journey {
      width: min(100%, 54cqh);
    }
  }
</style>
