<!-- @component Lies over the scene: a button on each building, plot and monument, the price tags, and what is said. -->
<script lang="ts">
  import { grouped } from '$lib/i18n/numbers';
  import { villageText } from '$lib/i18n/village';
  import Drawing from '$lib/ui/Drawing.svelte';
  import Fireworks from '$lib/ui/Fireworks.svelte';
  import coin from '$lib/ui/icons/coin.svg?raw';
  import { buildingById } from '../buildings';
  import { affordable } from '../built';
  import type { Monument } from '../monuments';
  import { GROUNDS, type Shape } from '../scene/drawings';
  import type { Figure } from '../scene/figures';

  interface Props {
    shape: Shape;
    figures: readonly Figure[];
    monuments: readonly Monument[];
    picked?: string;
    raised?: string;
    onpick: (site: string) => void;
  }
  let { shape, figures, monuments, picked, raised, onpick }: Props = $props();

  const PUFFS = [-40, 40, -22, 22, 0];

  const text = $derived(villageText());
  const sites = $derived(figures.filter(({ role }) => !['scenery', 'resident', 'plan'].includes(role)));
  const speaker = $derived(figures.find(({ site, role }) => site === picked && role === 'resident'));

  function labelOf({ site, role }: Figure): string {
    const monument = monuments.find(({ id }) => id === site);
    if (monument) return monument.earned ? monument.name : text.unearned(monument.name);
    const { name, resident } = text.buildings[site];
    return role === 'plot' ? text.plot(name, buildingById(site)!.price) : text.home(name, resident);
  }
</script>

{#each sites as figure (figure.site)}
  {const { site, role, x, y, size } = $derived(figure)}
  <button
    type="button"
    data-site={site}
    data-state={role}
    data-repeatable
    aria-label={labelOf(figure)}
    aria-expanded={site === picked}
    style="--x: {x}; --y: {y}; --size: {size}"
    onclick={() => onpick(site)}
  >
    {#if role === 'plot'}
      <span class={['tag', { ready: affordable().some(({ id }) => id === site) }]}>
        <Drawing svg={coin} size="15px" />{grouped(buildingById(site)!.price)}
      </span>
    {:else if site === raised}
      {#each PUFFS as aside (aside)}<span class="puff" style:--aside="{aside}%"></span>{/each}
      <span class="sparks"><Fireworks bursts={7} /></span>
    {/if}
  </button>
{/each}

{#if speaker}
  {const { site, x, y } = $derived(speaker)}
  {#key site}
    <p
      class={{ late: site === raised }}
      data-testid="speech"
      aria-hidden="true"
      style="--y: {y}; --along: {(100 * x) / GROUNDS[shape].width}%"
    >
      {text.buildings[site].says}
    </p>
  {/key}
{/if}

<style>
  button {
    --side: max(var(--touch), var(--size) * 0.92 * var(--unit));
    position: absolute;
    top: calc((var(--y) + 10) * var(--unit) - var(--side));
    left: clamp(0px, var(--x) * var(--unit) - var(--side) / 2, 100% - var(--side));
    z-index: calc(2000 + var(--y));
    width: var(--side);
    height: var(--side);
    border-radius: var(--radius);
    scroll-margin-block: 56px;
  }

  /* An arrow over what is picked. A building has its resident's words instead. */
  [aria-expanded='true']:not([data-state='building'])::before {
    content: '';
    position: absolute;
    top: -6px;
    left: calc(50% - 10px);
    border: 10px solid transparent;
    border-top: 14px solid var(--vermilion);
    filter: drop-shadow(0 2px 0 var(--ink));
  }

  .tag {
    position: absolute;
    bottom: -8px;
    left: 50%;
    display: flex;
    gap: 3px;
    align-items: center;
    padding: 0 7px 0 4px;
    border: 2px solid var(--line);
    border-radius: var(--radius-small);
    background: var(--card);
    font-size: 14px;
    font-weight: 700;
    translate: -50%;
  }

  .ready {
    background: var(--vermilion);
    color: var(--on-pigment);
  }

  .sparks {
    position: absolute;
    inset: -110% -80% 0;
    pointer-events: none;
  }

  .puff {
    position: absolute;
    inset: 62% 30% -2%;
    border-radius: 50%;
    background: var(--on-pigment);
    opacity: 0;
    pointer-events: none;
  }

  /* It slides along itself as far as its speaker is along the scene, so it never passes an edge. */
  p {
    position: absolute;
    top: calc(var(--y) * var(--unit) + 10px);
    left: var(--along);
    z-index: 4000;
    width: max-content;
    max-width: 190px;
    padding: 5px 10px;
    border: 2px solid var(--ink);
    border-radius: var(--radius);
    background: var(--on-pigment);
    color: var(--ink);
    font-size: 14px;
    line-height: 1.25;
    translate: calc(-1 * var(--along));
    pointer-events: none;
    animation: fade-in var(--beat) backwards;
  }

  p::before {
    content: '';
    position: absolute;
    top: -7px;
    left: clamp(10px, var(--along) - 6px, 100% - 22px);
    width: 12px;
    height: 12px;
    border: inherit;
    border-width: 2px 0 0 2px;
    background: inherit;
    rotate: 45deg;
  }

  :global([data-motion='full']) .late {
    animation-delay: 1.4s;
  }

  :global([data-motion='full']) .puff {
    animation: puff 0.3s 3 ease-out;
  }

  :global([data-motion='full']) .ready {
    animation: beckon 0.8s ease-in-out infinite alternate;
  }

  @keyframes puff {
    from {
      opacity: 1;
      scale: 0.5;
    }
    to {
      translate: calc(3 * var(--aside)) -25%;
    }
  }

  @keyframes beckon {
    to {
      scale: 1.12;
    }
  }
</style>
