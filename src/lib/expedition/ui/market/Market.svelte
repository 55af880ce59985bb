<!-- @component The market after a fight. A ware is picked up and tried first, and paid for with a second tap. -->
<script lang="ts">
  import { DRAWINGS } from '$lib/battle/stage/drawings';
  import { elementsText } from '$lib/i18n/elements';
  import { marketText } from '$lib/i18n/expedition-market';
  import { menuText } from '$lib/i18n/menu';
  import { talkText } from '$lib/i18n/merge-talk';
  import Button from '$lib/ui/Button.svelte';
  import Counter from '$lib/ui/Counter.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import lamp from '$lib/ui/icons/lamp.svg?raw';
  import menuIcon from '$lib/ui/icons/menu.svg?raw';
  import { claimFocus, runShortcut } from '$lib/ui/keyboard';
  import KeyList from '$lib/ui/KeyList.svelte';
  import Tool from '$lib/ui/Tool.svelte';
  import { untrack } from 'svelte';
  import { Hints } from '../../controller/hints.svelte';
  import { lessons } from '../../controller/parts';
  import type { RunStore } from '../../controller/run-store.svelte';
  import { refusalOf, restockPriceOf, rulesOf, stallsOf, type Move, type Purchase } from '../../rules';
  import { Picking } from '../charms/picking.svelte';
  import Reading from '../charms/Reading.svelte';
  import Sockets from '../charms/Sockets.svelte';
  import Lanterns from '../Lanterns.svelte';
  import GuardianNews from '../road/GuardianNews.svelte';
  import RoadStrip from '../road/RoadStrip.svelte';
  import { refusalLine, refusalWords, useFeedback } from './feedback.svelte';
  import './market.css';
  import Stall from './Stall.svelte';
  import WareCard from './WareCard.svelte';

  const { store, onmenu }: { store: RunStore; onmenu: () => void } = $props();

  const picking = new Picking(untrack(() => store));
  const hints = new Hints(untrack(() => store));
  const text = $derived(marketText());
  const { run, picked } = $derived(picking);
  const rules = $derived(rulesOf(run));
  const stalls = $derived(stallsOf(run));
  const offer = $derived(picked.stall === undefined ? undefined : stalls[picked.stall]);
  const purchase = $derived(offer && ({ type: 'buy', ...picked } as Purchase));
  const refusal = $derived(purchase && refusalOf(run, purchase));
  const isIdle = $derived(!offer && !picking.trigram);
  const sellsTrigrams = $derived(stalls.some(({ ware }) => ware.type === 'trigram'));
  /** Empty slots mean nothing until there is a trigram to put in one. */
  const hasCharms = $derived(sellsTrigrams || run.trigrams.some(Boolean));
  const lesson = $derived(isIdle ? lessons.due('market', sellsTrigrams && 'trigram') : undefined);
  const isNamingDay = $derived(!!rules.days[run.day + rules.foes.notice - 1]?.guardian);
  const restockPrice = $derived(restockPriceOf(run));

  let footer: HTMLElement;
  let hint = $state.raw<{ line: keyof typeof text.hints; picked: object }>();
  const hinted = $derived(hint?.picked === picked ? text.hints[hint.line] : undefined);
  /** A ware that waits for its socket or its element says so in its own words. */
  const obstacle = $derived(
    refusal && refusal !== 'noSuchSocket' && (refusal !== 'notInBag' || picked.element)
      ? refusalWords(refusal)
      : undefined,
  );
  const reminder = $derived(offer && picked.socket !== undefined ? text.unpaid : undefined);
  const line = $derived(obstacle ?? hinted ?? reminder ?? (isIdle ? refusalLine(store) : undefined));

  useFeedback(() => store);

  function send(move: Move): void {
    const taught = lessons.due('market', sellsTrigrams && 'trigram');
    const teaches =
      move.type === 'leave' || (move.type === 'buy' && (taught === 'market' || picking.trigram));
    if (move.type === 'restock') picking.picked = {};
    if (store.play(move) && taught && teaches) lessons.learn(taught);
  }

  async function showHint(): Promise<void> {
    await hints.ask();
    const { advice } = hints;
    if (!advice || advice === 'thinking') return;
    const type = advice === 'failed' ? advice : advice.type;
    picking.picked = advice !== 'failed' && advice.type === 'buy' ? { ...advice } : {};
    hint = { line: type as keyof typeof text.hints, picked: picking.picked };
  }

  /** Enter then buys it. */
  function pickByKey(stall: number): void {
    picking.tap({ stall });
    if (offer) footer.querySelector<HTMLElement>('.primary')!.focus();
  }

  const onkeydown = (event: KeyboardEvent): void =>
    runShortcut(event, {
      ...Object.fromEntries(stalls.map((_, stall) => [stall + 1, () => pickByKey(stall)])),
      H: showHint,
      M: onmenu,
      Escape: () => (picking.picked = {}),
    });
</script>

<svelte:window {onkeydown} />

<div class={['market', { bare: !hasCharms }]} data-tall data-testid="market">
  <header>
    <Button icon={menuIcon} aria-label={menuText().title} data-testid="menu" onclick={onmenu} />
    <h2 class="signboard" tabindex="-1" {@attach claimFocus}>{text.title}</h2>
    <Lanterns lit={run.lanterns} all={rules.trials[run.trial - 1].lanterns} />
    <Counter icon={DRAWINGS.bagua} label={elementsText().bagua} value={run.bagua} testid="bagua" />
  </header>
  <RoadStrip {run} />
  <div class="stalls">
    {#each stalls as each, stall (stall)}<Stall {picking} {stall} offer={each} />{/each}
  </div>
  <div class={['talk scroll', { lesson }]}>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (on a small screen it scrolls) -->
    <div role="status" tabindex="0" data-testid="talk">
      {#if line}<p class={line === hinted || line === reminder ? 'hinted' : 'refusal'}>
          {line}
        </p>{:else if lesson}<p>
          <b>{text.lessons[lesson]}</b>
        </p>{/if}
      {#if offer && offer.ware.type !== 'trigram'}
        {#if !offer.sold}<WareCard {picking} ware={offer.ware} />{/if}
      {:else if picking.trigram || isIdle}
        {#if isIdle && isNamingDay}<GuardianNews {run} />{/if}
        <Reading {picking} />
        {#if isIdle && !lesson && !run.trigrams.some(Boolean)}<p class="soft">
            {text.reading.none(rules.charms.giftDay)}
          </p>{/if}
      {/if}
    </div>
  </div>
  {#if hasCharms}<Sockets {picking} />{/if}
  <footer bind:this={footer}>
    <Tool
      narrow
      command="hint"
      drawing={lamp}
      label={talkText().tools.hint}
      busy={hints.advice === 'thinking'}
      oncommand={showHint}
    />
    {#if offer}
      <Button onclick={() => (picking.picked = {})}>{text.putBack}</Button>
    {:else}
      <Button
        data-testid="restock"
        aria-disabled={restockPrice > run.bagua}
        onclick={() => send({ type: 'restock' })}
      >
        {text.restock}
        <small>
          {#if restockPrice}{@render cost(restockPrice)}{:else}{text.free}{/if}
        </small>
      </Button>
    {/if}
    <!-- One button, so that it keeps the focus after a purchase. -->
    <Button
      look="primary"
      data-testid={offer ? 'buy' : 'leave'}
      aria-disabled={!!refusal}
      onclick={() => send(purchase ?? { type: 'leave' })}
    >
      {#if offer}
        {text.buy}<small>{@render cost(offer.price)}</small>
      {:else}
        {run.day < rules.days.length ? text.onward(run.day + 1) : text.again}
      {/if}
    </Button>
  </footer>
  <KeyList
    keys={[
      [`1–${stalls.length}`, text.choose],
      ['Enter', text.buy],
      ['H', talkText().tools.hint],
      ['M', menuText().title],
    ]}
  />
</div>

{#snippet cost(price: number)}
  <Drawing svg={DRAWINGS.bagua} size="18px" label={elementsText().bagua} />{price}
{/snippet}
