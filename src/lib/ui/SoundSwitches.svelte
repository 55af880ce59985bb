<!-- @component Music, effects and vibration, as a lute, a drum and a bell. One that is off is struck through. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { canVibrate } from '$lib/platform/device';
  import { changeSettings, settings } from '$lib/save/settings';
  import vibration from './art/bell.svg?raw';
  import effects from './art/drum.svg?raw';
  import music from './art/lute.svg?raw';
  import Drawing from './Drawing.svelte';

  const DRAWINGS = { music, effects, vibration };
  const names = (['music', 'effects', 'vibration'] as const).filter(
    (name) => name !== 'vibration' || canVibrate(),
  );
</script>

<div>
  {#each names as name (name)}
    {const on = $derived(settings()[name])}
    <button type="button" role="switch" aria-checked={on} onclick={() => changeSettings({ [name]: !on })}>
      <span class="disc"><Drawing svg={DRAWINGS[name]} size="40px" /></span>
      {appText()[name]}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4.5rem, 1fr));
    gap: var(--space-2) 0;
  }

  button {
    display: grid;
    gap: 2px;
    place-content: start center;
    justify-items: center;
    border-radius: var(--radius);
    font-size: 0.85rem;
    font-weight: 700;
    line-height: 1.2;
  }

  .disc {
    position: relative;
    display: grid;
    padding: 6px;
    border: var(--outline);
    border-radius: 50%;
    background: var(--leaf);
  }

  [aria-checked='false'] .disc {
    background: var(--card-shade);
  }

  [aria-checked='false'] .disc > :global(.drawing) {
    opacity: 0.45;
    filter: grayscale(1);
  }

  [aria-checked='false'] .disc::after {
    content: '';
    position: absolute;
    inset: calc(50% - 2px) 0 auto;
    border-top: 4px solid var(--accent);
    rotate: 45deg;
  }
</style>
