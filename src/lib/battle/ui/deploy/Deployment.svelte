<!-- @component Placing one side's army: for a level, a free battle or a challenge. -->
<script lang="ts">
  import { playText } from '$lib/i18n/battle-play';
  import { announce } from '$lib/ui/announcer.svelte';
  import Button from '$lib/ui/Button.svelte';
  import restartIcon from '$lib/ui/icons/restart.svg?raw';
  import trashIcon from '$lib/ui/icons/trash.svg?raw';
  import undoIcon from '$lib/ui/icons/undo.svg?raw';
  import StatusLine from '$lib/ui/StatusLine.svelte';
  import type { Snippet } from 'svelte';
  import type { Change } from '../../bot';
  import { binnedArmy, putInBin } from '../../controller/bin';
  import { Deployer } from '../../controller/deployer.svelte';
  import { kindsOf, type DeployContext } from '../../controller/deploying';
  import { lessons } from '../../controller/parts';
  import type { Army } from '../../controller/schemas';
  import { armyCost, homeSign, mostBagua, mostUnits, nearestSpot, playableKinds } from '../../rules/engine';
  import ArenaView from '../arena/ArenaView.svelte';
  import BattleLayout, { needsTwoShelves } from '../arena/BattleLayout.svelte';
  import ArmyCounter from './ArmyCounter.svelte';
  import Camp from './Camp.svelte';
  import { giveFeedback } from './feedback';
  import FloorInput from './FloorInput.svelte';
  import FloorMarks from './FloorMarks.svelte';
  import Keys from './Keys.svelte';
  import SpokenArmies from './SpokenArmies.svelte';
  import { newcomerOf, statusFor, suggestionFor, tipFor } from './status';
  import TakeBack from './TakeBack.svelte';
  import TipRing from './TipRing.svelte';
  import TopBar from './TopBar.svelte';
  import Tray from './Tray.svelte';
  import UnitCard from './UnitCard.svelte';

  interface Props {
    title: string;
    context: DeployContext;
    army: Army;
    /** What the status line says when it has nothing more pressing. */
    note: string;
    /** The words on the main button, if it does not start the fight. */
    action?: string;
    /** An earlier line-up that an empty floor offers to bring back. */
    earlier?: Army;
    /** The address of this battle's last result, if it has one. */
    lastResult?: string;
    changes?: readonly Change[];
    caption?: Snippet;
    /** Over the stage it is asked to be brief. */
    briefing?: Snippet<[brief?: boolean]>;
    /** The briefing is not to wait for the tips, which otherwise have the stage to themselves. */
    mustBrief?: boolean;
    onchange: (army: Army) => void;
    onconfirm: () => void;
    onback: () => void;
  }
  let {
    title,
    context,
    army,
    note,
    earlier = [],
    changes = [],
    briefing,
    onchange,
    ...props
  }: Props = $props();

  const deployer: Deployer = new Deployer({
    context: () => context,
    army: () => army,
    onchange(next) {
      // Acting while a tip shows is how it is learnt.
      if (tip) lessons.learn(tip);
      else if (newcomer) lessons.learn(newcomer.id);
      onchange(next);
    },
    onevent(event) {
      if (event.kind === 'chosen') lessons.learn('card');
      if (event.kind === 'chosen' && event.chosen === newcomer) lessons.learn(newcomer.id);
      giveFeedback(event, context, bagua);
    },
  });

  const text = $derived(playText());
  const { ruleset, arena, foes } = $derived(context);
  const kinds = $derived(kindsOf(context));
  const deep = $derived(needsTwoShelves(ruleset));
  const bagua = $derived(mostBagua(context.limit) - armyCost(ruleset, deployer.army));
  const tip = $derived(tipFor(deployer, context));
  const suggested = $derived(tip === 'card' ? suggestionFor(context, bagua) : undefined);
  const newcomer = $derived(newcomerOf(context));
  const sight = $derived(deployer.sight());
  const tipSpot = $derived(
    nearestSpot(ruleset, { x: 0, y: 0.14 * arena.height * homeSign(context.side) }, context.side, arena),
  );
  const picked = $derived(deployer.carried ? undefined : army[deployer.picked]);
  const units = $derived([...deployer.standing, ...foes]);
  const binned = $derived(binnedArmy(context));

  /** In a panel this high, the card and the briefing need not lie over the stage. */
  const ROOMY_PANEL = 305;
  /** In a lower one than this, as on a phone's side, they are cut short. */
  const TALL_PANEL = { oneShelf: 350, twoShelves: 410 };
  /** How far a drawing rises above its spot, on the floor. */
  const FIGURE_HEIGHT = 45;
  let floor: ReturnType<typeof FloorInput>;
  let panelHeight = $state(0);
  const roomy = $derived(panelHeight >= ROOMY_PANEL);
  const tall = $derived(panelHeight >= TALL_PANEL[deep ? 'twoShelves' : 'oneShelf']);
  const cardOnStage = $derived(deployer.cardOpen && !roomy);
  const untouched = $derived(!(deployer.chosen || deployer.inspected || deployer.refusal || army.length));
  const briefingOnStage = $derived(!!briefing && !roomy && untouched && (!tip || props.mustBrief));
  /** The briefing stands clear of foes who lie in wait behind the player. */
  const briefingBottom = $derived.by(() => {
    const behind = foes.map(({ y }) => y).filter((y) => y > 0);
    if (behind.length > 0) return `${50 - (100 * (Math.min(...behind) - FIGURE_HEIGHT)) / arena.height}%`;
  });
  const briefingAside = $derived(!!briefing && roomy && !deployer.cardOpen);
  const status = $derived(
    statusFor(deployer, context, {
      bagua,
      changes,
      binned: army.length > 0 ? 0 : binned.length,
      tip,
      suggested,
      newcomer,
      sight,
      // Over the stage a guardian's briefing has no room for the level's line.
      note: briefingAside || (briefingOnStage && !foes.some(({ guardian }) => guardian)) ? text.howTo : note,
    }),
  );

  /** Whatever stood on the floor goes in the bin, so this can always be undone. */
  function replaceArmy(next: Army): void {
    deployer.reset();
    putInBin(context.id, army);
    onchange(next);
  }

  /** The bin's button: on an empty floor it brings an army back. */
  const bin = $derived.by(() => {
    if (army.length === 0 && binned.length > 0) return { icon: undoIcon, label: text.unclear, gives: binned };
    if (army.length === 0 && earlier.length > 0)
      return { icon: restartIcon, label: text.restore, gives: earlier };
    return { icon: trashIcon, label: text.clear, gives: [] };
  });

  function confirm(): void {
    if (!deployer.confirm()) return;
    putInBin(context.id, []);
    props.onconfirm();
  }
</script>

{#snippet card()}
  {#key deployer.chosen}
    <div {@attach (card) => announce(card.innerText)}>
      <UnitCard kind={deployer.chosen!} flat={!tall} free={bagua === Infinity} />
    </div>
  {/key}
{/snippet}

<BattleLayout {ruleset}>
  {#snippet bar()}
    <TopBar
      {title}
      {ruleset}
      {briefing}
      caption={props.caption}
      lastResult={props.lastResult}
      onback={props.onback}
      onunclear={binned.length > 0 ? () => replaceArmy(binned) : undefined}
    >
      <ArmyCounter {bagua} units={deployer.army.length} most={mostUnits(context.limit)} />
    </TopBar>
  {/snippet}
  {#snippet stage()}
    <ArenaView {ruleset} {arena} {units}>
      <FloorInput bind:this={floor} {deployer} {context}>
        <FloorMarks {deployer} {context} {changes} {sight} />
      </FloorInput>
      {#if tip === 'place' && army.length === 0}
        <div
          class="tip-spot"
          style:left="{50 + (100 * tipSpot.x) / arena.width}%"
          style:top="{50 + (100 * tipSpot.y) / arena.height}%"
        >
          <TipRing />
        </div>
      {/if}
      {#if picked}<TakeBack unit={picked} {context} onclick={() => deployer.takeBack()} />{/if}
    </ArenaView>
    {#if cardOnStage}
      <div class={['plaque', context.side ? 'upper' : 'lower']}>{@render card()}</div>
    {:else if briefingOnStage}
      <div class="plaque lower" style:bottom={briefingBottom}>
        <div class="scroll">{@render briefing?.(true)}</div>
      </div>
    {/if}
    <SpokenArmies names={[text.you, text.enemy]} armies={[army, foes]} {ruleset} {arena} />
  {/snippet}
  {#snippet panel()}
    <div class={['controls', { deep, roomy, tall }]} bind:clientHeight={panelHeight}>
      <div class="aside">
        {#if briefingAside}
          <div class="scroll">{@render briefing?.(!tall)}</div>
        {:else if roomy && deployer.chosen}
          {@render card()}
        {:else if roomy}
          <Camp side={context.side} units={5} />
        {/if}
      </div>
      <div class="line"><StatusLine {...status} onskip={lessons.skip} /></div>
      <Tray
        kinds={playableKinds(ruleset)}
        owned={kinds}
        chosen={deployer.chosen}
        {bagua}
        suggested={tip ? suggested : newcomer}
        onchoose={(kind) => deployer.choose(kind)}
        onpress={(kind, event) => floor.expect(kind, event)}
      />
      <Button
        class="clear"
        data-testid="clear"
        icon={bin.icon}
        aria-label={bin.label}
        aria-disabled={army.length + bin.gives.length === 0}
        onclick={() => replaceArmy(bin.gives)}
      />
      <Button
        class="go"
        look={status.text === text.alone ? 'plain' : 'primary'}
        data-testid={props.action ? 'confirm' : 'fight'}
        aria-disabled={army.length === 0 || bagua < 0}
        onclick={confirm}
      >
        {props.action ?? text.fight}
      </Button>
      <Keys kinds={kinds.length} action={props.action ?? text.fight} onconfirm={confirm} />
    </div>
  {/snippet}
</BattleLayout>

<style>
  /* It keeps to the back of the player’s own half, and taps pass through it. */
  .plaque {
    position: absolute;
    inset-inline: 2px;
    max-width: 340px;
    margin: auto;
    font-size: clamp(12px, 1.6cqh, 15px);
    pointer-events: none;
    animation: fade-in var(--quick);
  }

  .tip-spot {
    position: absolute;
    width: 13%;
    aspect-ratio: 1;
    border-radius: 50%;
    translate: -50% -50%;
    pointer-events: none;
  }

  .upper {
    top: 2px;
  }

  .lower {
    bottom: 6px;
  }

  .scroll {
    padding: 0.4em 0.9em;
  }

  .controls {
    display: grid;
    flex: 1;
    grid-template:
      'status status clear' 44px 'tray go go' minmax(0, 1fr) / minmax(0, 1fr) calc(26cqw - 50px)
      44px;
    gap: 3px;
    --face: clamp(40px, 100cqh - 66px, 52px);
    min-height: 0;
  }

  .deep {
    --face: clamp(34px, 50cqh - 36px, 50px);
  }

  .aside {
    display: none;
    grid-area: aside;
    align-content: center;
    font-size: clamp(12.5px, 3.2cqh, 15px);
  }

  .aside > :global(svg) {
    max-height: 30cqh;
  }

  /* A long line grows upwards, over the stage's rim. */
  .line {
    display: grid;
    grid-area: status;
    grid-auto-rows: max-content;
    align-content: end;
  }

  .controls > :global(.clear) {
    grid-area: clear;
    align-self: center;
  }

  .controls > :global(.go) {
    grid-area: go;
    align-self: end;
    height: min(100%, 72px);
    min-height: 0;
    padding-inline: 0;
    font-size: clamp(15px, 4.8cqw, 19px);
  }

  @container panel (min-height: 166px) {
    .controls:not(.deep, .roomy) {
      grid-template:
        'status status' minmax(44px, 1fr) 'tray tray' minmax(0, 1.6fr)
        'clear go' 50px / 44px 1fr;
      gap: 5px var(--space-2);
      --face: clamp(44px, 24cqh, 60px);
    }
  }

  @container panel (min-height: 220px) {
    .deep:not(.roomy) {
      grid-template: 'status status' minmax(44px, 1fr) 'tray tray' 44cqh 'clear go' 50px / 44px 1fr;
      gap: var(--space-2);
      --face: clamp(36px, 22cqh - 14px, 56px);
    }
  }

  .roomy {
    grid-template:
      'aside aside' minmax(0, 1fr) 'status status' auto 'tray tray' var(--shelves, 76px)
      'clear go' 50px / 44px 1fr;
    gap: 10px var(--space-2);
    --face: min(11cqh, 58px);
  }

  .roomy.deep {
    --shelves: 26cqh;
  }

  .roomy:not(.tall) {
    --shelves: 70px;
    --face: 46px;
    gap: var(--space-1) var(--space-2);
  }

  .roomy.deep:not(.tall) {
    --shelves: 100px;
    --face: 38px;
  }

  .roomy:not(.tall) .aside {
    font-size: 12px;
  }

  .roomy .aside {
    display: grid;
  }
</style>
