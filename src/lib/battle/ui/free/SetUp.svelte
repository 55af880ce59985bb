<!-- @component Who fights, with how much and by which rules: two camps that fill as the limit grows. -->
<script lang="ts">
  import { freeText } from '$lib/i18n/battle-free';
  import { elementsText } from '$lib/i18n/elements';
  import { menuText } from '$lib/i18n/menu';
  import Button from '$lib/ui/Button.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import chartIcon from '$lib/ui/icons/chart.svg?raw';
  import undoIcon from '$lib/ui/icons/undo.svg?raw';
  import Page from '$lib/ui/Page.svelte';
  import { ELEMENTS_2, FIRST_RULESET } from '../../content';
  import { freeStore, limitsFor, withChoices, type SetUpChoices } from '../../controller/free-battle';
  import { RIVALS, rulesetOf, type FreeBattle } from '../../controller/schemas';
  import { LIMITS, type Limit, type Side } from '../../rules/engine';
  import { DRAWINGS } from '../../stage/drawings';
  import { startAddress } from '../addresses';
  import strategist from '../campaign/coach.svg?raw';
  import Camp from '../deploy/Camp.svelte';
  import Stepper from './Stepper.svelte';
  import Tags from './Tags.svelte';

  interface Props {
    battle: FreeBattle;
    names: readonly string[];
    /** The address of the last result, if there is one. */
    lastResult?: string;
  }
  let { battle, names, lastResult }: Props = $props();

  const BAGUA_STEP = 500;
  const LIMIT_KINDS = ['count', 'bagua', 'sandbox'] as const;
  const FACES = {
    friend: DRAWINGS.water,
    easy: DRAWINGS.herbalist,
    normal: DRAWINGS.metal,
    hard: strategist,
    peeking: DRAWINGS.blade,
  };

  const text = $derived(freeText());
  const { limits, rival } = $derived(battle);
  const ruleset = $derived(rulesetOf(battle).id);
  /** The last choices under which some units, since set aside, still stood. */
  let undo = $state.raw<{ choices: SetUpChoices; units: number }>();

  function choose(changes: Partial<SetUpChoices>): void {
    const choices = { rival, limits, ruleset, ...changes };
    const { armies, setAside = [] } = withChoices(battle, choices);
    const units = setAside.flatMap(({ army }) => (battle.armies.includes(army) ? army : [])).length;
    if (units > 0) undo = { choices: { rival, limits, ruleset }, units };
    else if (armies.flat().length > battle.armies.flat().length) undo = undefined;
    freeStore.choose(choices);
  }

  function takeBack({ choices }: NonNullable<typeof undo>): void {
    freeStore.choose(choices);
    undo = undefined;
  }

  function setCount(side: Side, count: number): void {
    const limit = { kind: 'count', count } as const;
    choose({ limits: side ? [limits[0], limit] : [limit, limits[1]] });
  }

  function setBagua(bagua: number): void {
    const limit = { kind: 'bagua', bagua } as const;
    choose({ limits: [limit, limit] });
  }

  function figuresFor(limit: Limit): number {
    if (limit.kind === 'sandbox') return LIMITS.count;
    return limit.kind === 'count' ? limit.count : 1 + limit.bagua / BAGUA_STEP;
  }
</script>

<Page title={text.brush.title} back={startAddress()}>
  {#snippet corner()}
    {#if lastResult}<Button icon={chartIcon} href={lastResult} aria-label={menuText().lastResult} />{/if}
  {/snippet}
  <div class="scene">
    <div class="camps">
      {#each [0, 1] as const as side (side)}
        {const limit = $derived(limits[side])}
        <div>
          <Camp
            {side}
            units={figuresFor(limit)}
            champion={side && rival !== 'friend' ? FACES[rival] : undefined}
          />
          <div class="signboard">
            <h2>{names[side]}</h2>
            {#if limit.kind === 'count'}
              <Stepper
                label={names[side]}
                value={limit.count}
                step={1}
                most={LIMITS.count}
                onchange={(count) => setCount(side, count)}
              />
            {/if}
          </div>
        </div>
      {/each}
      {#if limits[0].kind !== 'count'}
        <div class="signboard shared">
          {#if limits[0].kind === 'bagua'}
            <Drawing svg={DRAWINGS.bagua} size="28px" />
            <Stepper
              label={elementsText().bagua}
              value={limits[0].bagua}
              step={BAGUA_STEP}
              most={LIMITS.bagua}
              onchange={setBagua}
            />
          {:else}
            {text.sandbox(LIMITS.sandboxUnits)}
          {/if}
        </div>
      {/if}
      <div class="undo" role="status">
        {#if undo}
          {text.setAside(undo.units)}
          <Button icon={undoIcon} onclick={() => undo && takeBack(undo)}>{text.undo}</Button>
        {/if}
      </div>
    </div>
    <div class="stack">
      <Tags
        label={text.rival}
        options={RIVALS.map((value) => ({ value, label: text.rivals[value], figure: FACES[value] }))}
        value={rival}
        onchange={(rival) => choose({ rival })}
      />
      <p class="scroll" aria-live="polite">{text.characters[rival]}</p>
      <Tags
        label={text.limit}
        options={LIMIT_KINDS.map((value) => ({ value, label: text.limits[value] }))}
        value={limits[0].kind}
        onchange={(kind) => choose({ limits: limitsFor(battle, kind) })}
      />
      <Tags
        label={text.rules}
        options={[
          { value: ELEMENTS_2.id, label: text.withSpecialists },
          { value: FIRST_RULESET.id, label: text.fiveElements },
        ]}
        value={ruleset}
        onchange={(ruleset) => choose({ ruleset })}
      />
      <Button look="primary" data-testid="confirm" onclick={() => freeStore.goTo('first')}>
        {text.begin}
      </Button>
    </div>
  </div>
</Page>

<style>
  .scene {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3) var(--space-5);
    align-items: end;
    width: min(100%, 36rem);
    margin: auto auto max(0px, calc(30 * var(--vh)) - 190px);
  }

  .camps {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 2px var(--space-2);
  }

  /* Over the drawings, so that no control moves under a tapping finger. */
  .undo {
    position: absolute;
    inset: 0 0 auto;
  }

  .undo:has(:global(.button)) {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
    border: var(--outline);
    border-radius: var(--radius);
    background: var(--card);
    font-size: 15px;
    font-weight: 600;
    line-height: 1.2;
  }

  .undo > :global(.button) {
    flex: none;
  }

  .camps > div {
    flex: 1 1 130px;
    min-width: 0;
  }

  .camps :global(svg[aria-hidden]) {
    max-height: calc(21 * var(--vh));
  }

  .signboard {
    max-width: 12rem;
    margin: auto;
    padding-inline: 2px;
    text-align: center;
  }

  .signboard :global(.button) {
    min-height: var(--touch);
  }

  .camps > .shared {
    display: flex;
    flex-basis: 100%;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    max-width: none;
    min-height: 48px;
    font-size: 0.9em;
  }

  h2 {
    padding: 2px;
    font-size: 1rem;
  }

  .stack {
    gap: 10px;
    font-size: min(1em, 0.3em + 3vw);
  }

  .scroll {
    display: grid;
    place-content: center;
    min-height: 2.9em;
    padding-inline: var(--space-3);
    font-size: 0.9em;
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
  }

  @media (orientation: landscape) and (min-width: 640px) {
    .scene {
      grid-template-columns: minmax(0, 1fr) min(24rem, 48%);
      align-items: center;
      width: 100%;
      margin: auto;
    }
  }
</style>
