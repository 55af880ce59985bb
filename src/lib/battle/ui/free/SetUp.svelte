<!-- @component Who fights, and with how much: two camps that fill as the limit grows. -->
<script lang="ts">
  import { freeText } from '$lib/i18n/battle-free';
  import { elementsText } from '$lib/i18n/elements';
  import { address } from '$lib/platform/address';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { withLimits } from '../../controller/free-battle';
  import { RIVALS, type FreeBattle } from '../../controller/schemas';
  import { DRAWINGS } from '../../render/drawings';
  import { LIMITS, type Limit, type Side } from '../../rules';
  import Camp from '../deploy/Camp.svelte';
  import Stepper from './Stepper.svelte';

  interface Props {
    battle: FreeBattle;
    names: readonly string[];
    onchange: (battle: FreeBattle) => void;
  }
  let { battle, names, onchange }: Props = $props();

  const BAGUA_STEP = 500;
  const USUAL: Limit[] = [{ kind: 'count', count: 5 }, { kind: 'bagua', bagua: 1500 }, { kind: 'sandbox' }];
  const CHAMPIONS = {
    friend: undefined,
    easy: DRAWINGS.goumang,
    normal: DRAWINGS.rushou,
    hard: DRAWINGS.zhurong,
  };

  const text = $derived(freeText());
  const { limits, rival } = $derived(battle);

  const setBoth = (limit: Limit): void => onchange(withLimits(battle, [limit, limit]));

  function setCount(side: Side, count: number): void {
    const limit = { kind: 'count', count } as const;
    onchange(withLimits(battle, side ? [limits[0], limit] : [limit, limits[1]]));
  }

  function figuresFor(limit: Limit): number {
    if (limit.kind === 'sandbox') return LIMITS.count;
    return limit.kind === 'count' ? limit.count : 1 + limit.bagua / BAGUA_STEP;
  }
</script>

<Page title={text.brush.title} back={address('/battle/')}>
  <div class="scene">
    <div class="camps">
      {#each [0, 1] as const as side (side)}
        {const limit = $derived(limits[side])}
        <div>
          <Camp {side} units={figuresFor(limit)} champion={side ? CHAMPIONS[rival] : undefined} />
          <div class="card">
            <h2 style:color="var(--{side ? 'side-1' : 'accent'})">{names[side]}</h2>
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
    </div>
    <div class="card stack">
      <Choice
        label={text.rival}
        options={RIVALS.map((value) => ({ value, label: text.rivals[value] }))}
        value={rival}
        onchange={(rival) => onchange({ ...battle, rival, armies: [battle.armies[0], []] })}
      />
      <Choice
        label={text.limit}
        options={USUAL.map(({ kind }, value) => ({ value, label: text.limits[kind] }))}
        value={USUAL.findIndex(({ kind }) => kind === limits[0].kind)}
        onchange={(index) => setBoth(USUAL[index])}
      />
      {#if limits[0].kind === 'bagua'}
        <Stepper
          label={elementsText().bagua}
          value={limits[0].bagua}
          step={BAGUA_STEP}
          most={LIMITS.bagua}
          onchange={(bagua) => setBoth({ kind: 'bagua', bagua })}
        />
      {:else if limits[0].kind === 'sandbox'}
        <p class="soft">{text.sandbox(LIMITS.sandboxUnits)}</p>
      {/if}
      <Button look="primary" data-testid="confirm" onclick={() => onchange({ ...battle, step: 'first' })}>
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
    margin: auto auto max(0px, 30dvh - 190px);
  }

  .camps {
    display: flex;
    gap: var(--space-2);
  }

  .camps > div {
    flex: 1;
    min-width: 0;
  }

  .camps .card {
    max-width: 12rem;
    margin: auto;
    padding: 6px 2px;
    text-align: center;
  }

  h2 {
    padding: 2px;
    font-size: 1rem;
  }

  .stack {
    gap: var(--space-2);
    padding: var(--space-3);
    font-size: min(1em, 0.3em + 2.6vw);
  }

  .stack :global(label) {
    padding-inline: 2px;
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
