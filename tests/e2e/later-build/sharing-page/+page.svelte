<!-- Every way of sharing on one play screen, with each kind of artwork. -->
<script>
  import { appText } from '$lib/i18n/app';
  import PlayScreen from '$lib/ui/PlayScreen.svelte';
  import ShareButton from '$lib/ui/ShareButton.svelte';
  import SharePicture from '$lib/ui/SharePicture.svelte';

  let live;

  function canvas() {
    const canvas = Object.assign(document.createElement('canvas'), { width: 200, height: 300 });
    Object.assign(canvas.getContext('2d'), { fillStyle: '#2b4a7a' }).fillRect(0, 0, 200, 300);
    return canvas;
  }

  const ARTWORK = {
    markup: () => '<svg viewBox="0 0 6 6"><rect width="6" height="6" fill="var(--leaf)"/></svg>',
    live: () => live,
    canvas,
    broken: () => 'no drawing',
  };
  const card = (artwork) => ({ artwork, title: appText().brush.merge, score: '12,345', seal: '胜' });
</script>

<PlayScreen title="Sharing" tune="village">
  {#each ['first', 'second'] as label (label)}
    <ShareButton {label} link={() => ({ address: `/#${label}`, text: label })} />
  {/each}
  {#each Object.entries(ARTWORK) as [name, artwork] (name)}
    <SharePicture {name} label={name} card={() => card(artwork())} />
  {/each}
  <svg bind:this={live} viewBox="0 0 8 6" width="40" aria-hidden="true"><rect width="8" height="6" /></svg>
</PlayScreen>

<style>
  rect {
    fill: var(--water);
  }
</style>
