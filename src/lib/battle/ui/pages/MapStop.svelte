<!-- @component A stone on the map's road, with those who wait behind it and a nameplate in front. -->
<script lang="ts">
  import { battlePagesText } from '$lib/i18n/battle-pages';
  import { announce } from '$lib/ui/announcer.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import lockIcon from '$lib/ui/icons/lock.svg?raw';
  import Seal from '$lib/ui/Seal.svelte';
  import Stars from '$lib/ui/Stars.svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    href: string;
    name: string;
    figures: string[];
    /** Why it is shut, if it is. A tap then says so, in place of opening it. */
    lock?: string;
    stars?: number;
    note?: string;
    /** What its seal was earned for, if it has one. */
    feat?: string;
    /** `here` is where the player has got to. */
    look?: 'here' | 'won';
    /** One figure, twice the size. */
    grand?: boolean;
    /** What is cut in the stone. */
    children: Snippet;
  }
  let { href, name, figures, lock, stars, note, feat, look, grand, children }: Props = $props();

  let asked = $state(false);

  function explain(): void {
    if (!lock) return;
    asked = true;
    announce(lock);
  }
</script>

{#snippet face()}
  <span class="figures">
    {#each figures as svg (svg)}<Drawing {svg} size="var(--figure)" />{/each}
  </span>
  <span class="stone">
    {#if lock}<Drawing svg={lockIcon} size="16px" />{/if}
    {@render children()}
  </span>
  <span class="plate">
    <span class={{ unseen: lock && asked && stars !== undefined }}>{name}</span>
    {#if lock}<span class={asked ? 'refusal' : 'unseen'}>{lock}</span>{/if}
    {#if stars || (stars === 0 && !lock)}<Stars count={stars} size="16px" />{/if}
    {#if note}<span class="note">{note}</span>{/if}
    {#if feat}
      <span class="feat" role="img" aria-label={feat} title={feat}>
        <Seal text={battlePagesText().brush.feat} tone="pine" />
      </span>
    {/if}
  </span>
{/snippet}

{#if lock}
  <button class={['stop lock', look, { grand }]} onclick={explain} onblur={() => (asked = false)}>
    {@render face()}
  </button>
{:else}
  <a {href} class={['stop', look, { grand }]} aria-current={look === 'here' ? 'step' : undefined}>
    {@render face()}
  </a>
{/if}

<style>
  /* The stone's centre stays on the road, however tall the nameplate grows. */
  .stop {
    --figure: 46px;
    --face: var(--on-pigment);
    display: grid;
    justify-items: center;
    width: 100%;
    margin-top: calc(-10px - var(--figure));
    border-radius: var(--radius);
    text-align: center;
    text-decoration: none;
  }

  .grand {
    --figure: 92px;
  }

  .figures {
    display: flex;
    height: var(--figure);
    transition: translate var(--beat) var(--spring);
  }

  .figures > :global(*) {
    margin: 0 -6px;
  }

  .stone {
    z-index: 1;
    display: flex;
    align-items: center;
    justify-content: center;
    width: 72px;
    height: 44px;
    margin-top: -7px;
    padding-bottom: 8px;
    border: 2px solid var(--line);
    border-radius: 50% / 46% 46% 54% 54%;
    background: var(--face);
    box-shadow: inset 0 -8px 0 var(--shadow);
    color: var(--ink);
    font-size: 20px;
    font-weight: 800;
  }

  .lock {
    --face: #c9c3b6;
  }

  .won {
    --face: var(--pine);
  }

  .here {
    --face: var(--vermilion);
  }

  :is(.won, .here) .stone {
    color: var(--on-pigment);
  }

  .here .stone {
    width: 88px;
    height: 52px;
    outline: 4px solid var(--gold);
    box-shadow:
      inset 0 -8px 0 var(--shadow),
      0 0 14px 8px var(--gold);
    font-size: 24px;
  }

  .plate {
    position: relative;
    z-index: 1;
    display: flex;
    flex-direction: column;
    gap: 2px;
    align-items: center;
    margin-top: -4px;
    padding: 3px 8px;
    border: var(--outline);
    border-radius: var(--radius-small);
    background: var(--card);
    font-size: 0.8rem;
    font-weight: 700;
    line-height: 1.15;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }

  /* Doubled, it would run off the foot of its region. */
  .refusal {
    font-size: min(1em, 20px);
  }

  /* On the stone's left, clear of the button for the last result. */
  .feat {
    position: absolute;
    top: -40px;
    right: calc(50% + 26px);
    font-size: 16px;
    font-weight: 400;
  }

  .note {
    color: var(--good);
  }

  .stop:active .stone {
    translate: 0 2px;
  }

  @media (hover: hover) {
    :global([data-motion='full']) a:hover .figures {
      translate: 0 -5px;
    }
  }
</style>
