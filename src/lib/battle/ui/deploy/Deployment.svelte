<!-- @component Placing one side's army: for a level, a free battle or a challenge. -->
<script lang="ts">
  import { playText } from '$lib/i18n/battle-play';
  import { announce } from '$lib/ui/announcer.svelte';
  import Button from '$lib/ui/Button.svelte';
  import restartIcon from '$lib/ui/icons/restart.svg?raw';
  import trashIcon from '$lib/ui/icons/trash.svg?raw';
  import StatusLine from '$lib/ui/StatusLine.svelte';
  import type { Snippet } from 'svelte';
  import type { Change } from '../../bot';
  import { Deployer } from '../../controller/deployer.svelte';
  import type { DeployContext } from '../../controller/deploying';
  import { lessons } from '../../controller/parts';
  import type { Army } from '../../controller/schemas';
  import { armyCost, mostBagua, mostUnits } from '../../rules';
  import ArenaView from '../arena/ArenaView.svelte';
  import BattleLayout from '../arena/BattleLayout.svelte';
  import Camp from './Camp.svelte';
  import TopBar from './TopBar.svelte';
  import TipRing from './TipRing.svelte';
  import ElementCard from './ElementCard.svelte';
  import { giveFeedback } from './feedback';
  import FloorInput from './FloorInput.svelte';
  import KeyLegend from './KeyLegend.svelte';
  import SpokenArmies from './SpokenArmies.svelte';
  import FloorMarks from './FloorMarks.svelte';
  import TakeBack from './TakeBack.svelte';
  import ArmyCounter from './ArmyCounter.svelte';
  import { lessonFor, suggestionFor, statusFor } from './status';
  import Tray from './Tray.svelte';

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
    changes?: readonly Change[];
    caption?: Snippet;
    /** Over the stage it is asked to be brief. */
    briefing?: Snippet<[brief?: boolean]>;
    onchange: (army: Army) => void;
    onconfirm: () => void;
    onback: () => void;
  }
  let {
    title,
    context,
    army,
    note,
    action,
    earlier = [],
    changes = [],
    caption,
    briefing,
    onchange,
    onconfirm,
    onback,
  }: Props = $props();

  const deployer: Deployer = new Deployer({
    context: () => context,
    army: () => army,
    onchange(next) {
      // Acting while a lesson shows is how it is learnt.
      if (lesson) lessons.learn(lesson);
      onchange(next);
    },
    onevent(event) {
      if (event.kind === 'chosen') lessons.learn('card');
      giveFeedback(event, context.arena, bagua);
    },
  });

  const text = $derived(playText());
  const bagua = $derived(mostBagua(context.limit) - armyCost(deployer.army));
  const lesson = $derived(lessonFor(deployer, context));
  const suggested = $derived(lesson === 'card' ? suggestionFor(context, bagua) : undefined);

  const picked = $derived(deployer.carried ? undefined : army[deployer.picked]);
  const units = $derived([...deployer.standing, ...context.foes]);
  const restores = $derived(army.length === 0 && earlier.length > 0);

  /** In a panel this high, the card and the briefing need not lie over the stage. The styles repeat it. */
  const ROOMY_PANEL = 290;
  let panelHeight = $state(0);
  const roomy = $derived(panelHeight >= ROOMY_PANEL);
  const cardOnStage = $derived(deployer.cardOpen && !roomy);
  const untouched = $derived(!(deployer.element || deployer.inspected || deployer.refusal || army.length));
  /** A lesson has the stage to itself, unless there is a guardian's power to know. */
  const hushed = $derived(lesson && !context.foes.some((foe) => foe.guardian));
  const briefingOnStage = $derived(!!briefing && !roomy && untouched && !hushed);
  const briefingAside = $derived(!!briefing && roomy && !deployer.cardOpen);
  const status = $derived(
    statusFor(
      deployer,
      bagua,
      changes,
      lesson,
      briefingOnStage || briefingAside ? text.howTo : note,
      suggested,
    ),
  );

  function clearOrRestore(): void {
    deployer.reset();
    onchange(restores ? earlier : []);
  }
</script>

{#snippet card()}
  {#key deployer.element}
    <div {@attach (card) => announce(card.innerText)}>
      <ElementCard element={deployer.element!} flat={!roomy} free={bagua === Infinity} />
    </div>
  {/key}
{/snippet}

<BattleLayout>
  {#snippet bar()}
    <TopBar {title} {onback} {caption} {briefing}>
      <ArmyCounter {bagua} units={deployer.army.length} most={mostUnits(context.limit)} />
    </TopBar>
  {/snippet}
  {#snippet stage()}
    <ArenaView arena={context.arena} {units}>
      <FloorInput {deployer} {context}>
        <FloorMarks {deployer} {context} {changes} />
      </FloorInput>
      {#if lesson === 'place' && army.length === 0}
        <div class="spot" style:top={context.side ? '36%' : '64%'}><TipRing /></div>
      {/if}
      {#if picked}<TakeBack unit={picked} {context} onclick={() => deployer.takeBack()} />{/if}
    </ArenaView>
    {#if cardOnStage}
      <div class={['plaque', context.side ? 'upper' : 'lower']}>{@render card()}</div>
    {:else if briefingOnStage}
      <div class="plaque lower card">{@render briefing?.(true)}</div>
    {/if}
    <SpokenArmies names={[text.you, text.enemy]} armies={[army, context.foes]} arena={context.arena} />
  {/snippet}
  {#snippet panel()}
    <div class="controls" bind:clientHeight={panelHeight}>
      <div class="aside">
        {#if briefingAside}
          {@render briefing?.()}
        {:else if roomy && deployer.element}
          {@render card()}
        {:else if roomy}
          <Camp side={context.side} units={5} />
        {/if}
      </div>
      <div class="line"><StatusLine {...status} onskip={lessons.skip} /></div>
      <Tray chosen={deployer.element} {bagua} {suggested} onchoose={(element) => deployer.choose(element)} />
      <Button
        class="clear"
        data-testid="clear"
        icon={restores ? restartIcon : trashIcon}
        aria-label={restores ? text.restore : text.clear}
        aria-disabled={army.length === 0 && !restores}
        onclick={clearOrRestore}
      />
      <Button
        class="go"
        look="primary"
        data-testid={action ? 'confirm' : 'fight'}
        aria-disabled={army.length === 0 || bagua < 0}
        onclick={() => deployer.confirm() && onconfirm()}
      >
        {action ?? text.fight}
      </Button>
      <KeyLegend />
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

  .spot {
    position: absolute;
    left: 50%;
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
    bottom: 2px;
  }

  .card {
    padding: 0.4em 0.6em;
    border-radius: var(--radius);
  }

  .controls {
    display: grid;
    flex: 1;
    grid-template:
      'status status clear' 44px 'tray go go' minmax(0, 1fr) / minmax(0, 1fr) calc(26cqw - 50px)
      44px;
    gap: 3px;
    --face: clamp(22px, 60cqh - 44px, 44px);
    min-height: 0;
  }

  .aside {
    display: none;
    grid-area: aside;
    align-content: center;
    font-size: clamp(12.5px, 3.2cqh, 15px);
  }

  .aside > :global(svg) {
    max-height: 36cqh;
  }

  /* A long line grows upwards, over the stage's rim. */
  .line {
    display: grid;
    grid-area: status;
    align-content: end;
  }

  .controls > :global(.clear) {
    grid-area: clear;
    align-self: center;
  }

  .controls > :global(.go) {
    grid-area: go;
    min-height: 0;
    padding-inline: 0;
    font-size: clamp(14px, 11cqh, 19px);
  }

  @container panel (min-height: 166px) {
    .controls {
      grid-template: 'status status' 44px 'tray tray' minmax(0, 1fr) 'clear go' 50px / 44px 1fr;
      gap: 5px var(--space-2);
      --face: 32px;
    }
  }

  @container panel (min-height: 290px) {
    .controls {
      grid-template:
        'aside aside' minmax(0, 1fr) 'status status' auto 'tray tray' clamp(66px, 18cqh, 84px)
        'clear go' 50px / 44px 1fr;
      gap: 1.6cqh var(--space-2);
      --face: clamp(34px, 10cqh, 50px);
    }

    .aside {
      display: grid;
    }
  }
</style>
