<!-- @component The way into the Expedition, and the lesser ways that stand beside it. -->
<script lang="ts">
  import book from '$lib/battle/ui/pages/art/book.svg?raw';
  import banners from '$lib/battle/ui/pages/art/banners.svg?raw';
  import milestone from '$lib/battle/ui/pages/art/milestone.svg?raw';
  import { expeditionText } from '$lib/i18n/expedition';
  import { pagesText } from '$lib/i18n/expedition-pages';
  import { homeText } from '$lib/i18n/home';
  import { useToday } from '$lib/platform/today.svelte';
  import { save } from '$lib/save/save.svelte';
  import ruleScroll from '$lib/ui/art/rule-scroll.svg?raw';
  import Button from '$lib/ui/Button.svelte';
  import Waypoint from '$lib/ui/Waypoint.svelte';
  import WayIn from '$lib/ui/WayIn.svelte';
  import { BOOK, dailyStreak, DAYS, firstTry, runUnderWay } from '../../controller/parts';
  import type { RunStore } from '../../controller/run-store.svelte';
  import { HEXAGRAMS, RULES, rulesOf } from '../../rules';
  import { bookAddress, guideAddress, playAddress, schoolsAddress } from '../addresses';
  import lantern from '../art/lantern.svg?raw';
  import Records from './Records.svelte';

  const { store }: { store: RunStore } = $props();

  const today = useToday();
  const words = $derived(expeditionText());
  const { start: text, streak, reached, brush, records } = $derived(pagesText());
  const { run } = $derived(store);
  const underWay = $derived(runUnderWay('own'));
  const trial = $derived((run ? rulesOf(run) : RULES).trials[(run?.trial ?? 1) - 1]);
  const daily = $derived(save.read(DAYS)[today()]);
  const days = $derived(dailyStreak(today()));
  const friends = $derived(runUnderWay('friend'));
  let showingRecords = $state(false);
  const dailyFlag = $derived.by(() => {
    const standing = firstTry(today());
    if (standing === 'unplayed') return text.today;
    return standing === 'over' && !daily.won ? homeText().daily.over : reached(daily.day, daily.won);
  });
</script>

<!-- An ended run stays in hand, so that its end can be seen again, until another is asked for. -->
<WayIn
  href={playAddress()}
  label={underWay ? text.resume : text.setOut}
  testid="set-out"
  onclick={() => run?.over && store.begin()}
>
  {#if underWay}<b>{words.day(underWay.day)}</b>{/if}
  {words.schools[run?.school ?? RULES.schools[0].id].name} · {words.trials[trial.id].name}
</WayIn>
{#if friends}<Button href={playAddress('friend')}>{text.friend} · {words.day(friends.day)}</Button>{/if}
<nav aria-label={text.ways}>
  <Waypoint
    drawing={lantern}
    name={text.daily}
    href={playAddress('daily')}
    testid="daily"
    flag={dailyFlag}
    children={days > 0 ? running : undefined}
  />
  <Waypoint drawing={banners} name={brush.schools} href={schoolsAddress()} />
  <Waypoint drawing={book} name={text.book} href={bookAddress()}>
    {Object.keys(save.read(BOOK)).length} / {HEXAGRAMS.length}
  </Waypoint>
  <Waypoint drawing={milestone} name={records.title} onclick={() => (showingRecords = true)} />
  <Waypoint drawing={ruleScroll} name={text.guide} href={guideAddress()} />
</nav>

{#snippet running()}{streak(days)}{/snippet}

{#if showingRecords}<Records onclose={() => (showingRecords = false)} />{/if}

<style>
  nav {
    --waypoint: clamp(44px, 7.2vh, 60px);
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(3.5rem, 1fr));
    gap: var(--space-3) 0;
    margin-top: var(--space-3);
    padding-block: var(--space-2);
    border: 2px solid var(--scene-pine);
    border-radius: 40px 28px 36px 24px;
    background: linear-gradient(var(--scene-grass) 30%, var(--scene-path) 0 52%, var(--scene-grass) 0);
  }

  nav :global(.signboard) {
    padding-inline: 3px;
    font-size: 0.92em;
  }
</style>
