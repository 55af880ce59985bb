<!-- @component The village to walk about in: the scene, and under it a scroll with the plots on offer or what is picked. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { villageText } from '$lib/i18n/village';
  import { address } from '$lib/platform/address';
  import { wantsLessMotion } from '$lib/platform/motion';
  import { amendAddress, goBack } from '$lib/platform/navigation.svelte';
  import { save } from '$lib/save/save.svelte';
  import { announce } from '$lib/ui/announcer.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { clipped } from '$lib/ui/clipped';
  import backIcon from '$lib/ui/icons/back.svg?raw';
  import closeIcon from '$lib/ui/icons/close.svg?raw';
  import Purse from '$lib/ui/Purse.svelte';
  import Seal from '$lib/ui/Seal.svelte';
  import { tick, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { buildingById, BUILDINGS, type Building } from '../buildings';
  import { affordable, build, BUILT, isBuilt } from '../built';
  import type { Monument } from '../monuments';
  import { suggested } from '../offers';
  import type { Openings } from '../openings';
  import { figuresOf } from '../scene/figures';
  import Scene from '../scene/Scene.svelte';
  import Choices from './Choices.svelte';
  import SiteCard from './SiteCard.svelte';
  import Sites from './Sites.svelte';
  import { soundMonument, soundPlot, soundRaising, soundResident } from './sounds';

  interface Props {
    openings: Openings;
    monuments: readonly Monument[];
    /** Where coins are earned. */
    earnAt: string;
    /** The plot or monument that the address names. */
    plot: string | null;
  }
  let { openings, monuments, earnAt, plot }: Props = $props();

  const portrait = new MediaQuery('orientation: portrait');
  const named = $derived((buildingById(plot) ?? monuments.find(({ id }) => id === plot))?.id);
  let picked = $derived(named);
  let tapped = $state<{ site: string; count: number }>();
  let justBuilt = $state<string>();
  let view: HTMLElement;
  let heading: HTMLElement;

  const text = $derived(villageText());
  const shape = $derived(portrait.current ? 'tall' : 'wide');
  const figures = $derived(figuresOf(shape, save.read(BUILT), monuments, picked));
  const monument = $derived(monuments.find(({ id }) => id === picked));
  // Another tab may have spent the coins first, and then the building is taken back.
  const raised = $derived(justBuilt && isBuilt(justBuilt) ? justBuilt : undefined);
  const news = $derived.by(() => {
    if (plot && !named) return text.noPlot(clipped(plot, 12));
    const standing = BUILDINGS.filter(({ id }) => isBuilt(id)).length;
    return standing > 0 ? text.standing(standing, BUILDINGS.length) : text.first;
  });

  const buttonOf = (site?: string): HTMLElement | null => view.querySelector(`[data-site="${site}"]`);

  /** What was last brought into view, so that the address catching up with a tap does not move the valley. */
  let shown: { shape: string; site?: string } | undefined;

  $effect(() => {
    const site = picked;
    if (site !== untrack(() => named)) void amendAddress(address(`/village/${site ? `?plot=${site}` : ''}`));
    else if (shown?.shape !== shape || shown.site !== site)
      untrack(() => buttonOf(site ?? suggested(save.read(BUILT))?.id ?? 'cottage'))?.scrollIntoView({
        block: 'center',
      });
    shown = { shape, site };
  });

  function greet(building: Building): void {
    const { resident, says } = text.buildings[building.id];
    announce(text.speech(resident, says));
  }

  async function show(site: string, block: 'nearest' | 'center'): Promise<void> {
    await tick();
    heading.focus({ preventScroll: true });
    buttonOf(site)?.scrollIntoView({ block, behavior: wantsLessMotion() ? 'auto' : 'smooth' });
  }

  function pick(site: string, block: 'nearest' | 'center' = 'nearest'): void {
    picked = site;
    justBuilt = undefined;
    tapped = { site, count: (tapped?.count ?? 0) + 1 };
    const building = buildingById(site);
    if (building && isBuilt(site)) {
      soundResident(building);
      greet(building);
    } else if (monument?.earned) soundMonument();
    else soundPlot();
    void show(site, block);
  }

  function raise(building: Building): void {
    if (build(building)) return;
    [justBuilt, tapped] = [building.id, undefined];
    soundRaising();
    announce(text.movedIn(text.buildings[building.id].resident));
    greet(building);
    void show(building.id, 'center');
  }

  async function close(): Promise<void> {
    const site = picked;
    if (!site) return;
    picked = justBuilt = undefined;
    await tick();
    (buttonOf(site) ?? heading).focus({ preventScroll: true });
  }

  /** A tap on bare ground puts the card away. */
  function onclick({ target }: MouseEvent): void {
    if (target instanceof Element && target.closest('.ground')) void close();
  }
</script>

<svelte:window {onclick} onkeydown={({ key }) => key === 'Escape' && close()} />

<div class="outlook">
  <Button class="back" icon={backIcon} aria-label={appText().back} onclick={() => goBack(address('/'))} />
  <div class="purse"><Purse /></div>
  <div class="view" bind:this={view}>
    <Scene {shape} {figures} {raised} {tapped}>
      <Sites {shape} {figures} {monuments} {picked} {raised} onpick={pick} />
    </Scene>
  </div>
  <section class="scroll" data-testid="village-card">
    <header>
      {#if raised}<Seal text={text.brush.built} />{/if}
      <h2 bind:this={heading} tabindex="-1">
        {#if picked}
          {monument?.name ?? text.buildings[picked].name}
        {:else}
          <span class="brush">{text.brush.title}</span>
          <small>{news}</small>
        {/if}
      </h2>
      {#if picked}<Button look="quiet" icon={closeIcon} aria-label={appText().close} onclick={close} />
      {:else if affordable().length === 0}
        <Button look="primary" href={earnAt}>{text.play}</Button>
      {/if}
    </header>
    {#if picked}
      <SiteCard
        site={picked}
        {monument}
        opening={openings[picked]}
        isNew={!!raised}
        {earnAt}
        onbuild={raise}
      />
    {:else}
      <Choices {openings} onpick={(site) => pick(site, 'center')} />
    {/if}
  </section>
</div>

<style>
  .outlook {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    background: var(--scene-grass);
  }

  .outlook > :global(.back) {
    position: absolute;
    top: var(--space-2);
    left: var(--space-2);
    z-index: 1;
  }

  /* Not on the card, where it would be taken for a price. */
  .purse {
    position: absolute;
    top: var(--space-3);
    right: var(--space-2);
    z-index: 1;
    pointer-events: none;
  }

  .view {
    display: flex;
    flex-direction: column;
    overflow: hidden auto;
    background: var(--scene-sky);
    overscroll-behavior: contain;
    scrollbar-width: none;
  }

  /* A window taller than the valley shows more sky. */
  .view > :global(.valley) {
    margin-top: auto;
  }

  section {
    display: grid;
    grid-template: 56px minmax(72px, auto) / minmax(0, 1fr);
    margin: 0 7px 10px;
    padding: 0 12px 6px;
  }

  header {
    display: flex;
    gap: 6px;
    align-items: center;
    font-size: 14px;
  }

  header > :global(.quiet) {
    margin-right: -8px;
  }

  header > :global(.primary) {
    min-width: 96px;
    min-height: var(--touch);
    padding-block: 0;
    font-size: 16px;
  }

  h2 {
    flex: 1;
    font-size: 18px;
    line-height: 1.1;
  }

  small {
    display: block;
    color: var(--text-soft);
    font-size: 13px;
    font-weight: 400;
  }

  @media (orientation: landscape) and (min-width: 560px) {
    section {
      grid-template: minmax(72px, auto) / minmax(0, 1fr) minmax(0, 2fr);
      gap: var(--space-3);
      justify-self: center;
      width: min(100% - 14px, 720px);
      margin-bottom: 8px;
      padding-block: 2px;
    }

    section:has(> header > :global(.quiet)) {
      padding-right: 52px;
    }

    header > :global(.quiet) {
      position: absolute;
      right: 14px;
    }
  }
</style>
