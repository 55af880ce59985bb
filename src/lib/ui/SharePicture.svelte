<!--
@component A button that draws a result as a picture-book card and shows it in a dialog: to share as a file where
the device can, to save, or in a chat app's browser to press and hold.

```svelte
<SharePicture
  name="merge-village"
  card={() => ({ artwork: boardSvg, title: appText().brush.merge, caption: 'Daily, 26 Dec',
                 score: grouped(score), scoreLabel: 'points', seal: text.brush.won })}
/>
```
-->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { sharingText } from '$lib/i18n/sharing';
  import { address } from '$lib/platform/address';
  import { inAppBrowser } from '$lib/platform/device';
  import { canShareFile, downloadFile, shareFile } from '$lib/platform/share';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import shareIcon from './icons/share.svg?raw';
  import OpenInBrowser from './OpenInBrowser.svelte';
  import { drawPictureCard, type PictureCard } from './picture-card';

  interface Props {
    /** Called at the tap. `PictureCard` says what each field is. It may wait, as for a bitmap from a worker. */
    card: () => PictureCard | Promise<PictureCard>;
    /** For the file, which is called `hezhan-<name>.jpg`. */
    name: string;
    /** Instead of "Share a picture". */
    label?: string;
  }
  let { card, name, label }: Props = $props();

  const TYPE = 'image/jpeg';
  const text = $derived(sharingText().picture);
  let picture = $state.raw<ReturnType<typeof draw>>();

  async function draw(): Promise<{ url: string; file: File; alt: string }> {
    const content = await card();
    const footer = `${appText().brush.name} · ${location.host}${address('/').slice(0, -1)}`;
    // A data address, as WeChat cannot save a picture from a `blob:` one.
    const url = (await drawPictureCard(content, footer)).toDataURL(TYPE, 0.92);
    const bytes = Uint8Array.from(atob(url.split(',')[1]), (character) => character.charCodeAt(0));
    const alt = [content.title, content.caption, content.score, content.scoreLabel]
      .filter(Boolean)
      .join(' · ');
    return { url, file: new File([bytes], `hezhan-${name}.jpg`, { type: TYPE }), alt };
  }

  async function share(file: File): Promise<void> {
    if (!(await shareFile(file))) downloadFile(file);
  }
</script>

<Button icon={shareIcon} data-testid="share-picture" onclick={() => (picture = draw())}>
  {label ?? text.button}
</Button>

<!-- The share sheet opens only straight from a tap, so the picture is drawn first and shared by a second one. -->
{#if picture}
  <Dialog title={text.title} onclose={() => (picture = undefined)}>
    {#await picture}
      <p class="picture soft" role="status">{text.drawing}</p>
    {:then { url, file, alt }}
      <!-- A play screen blocks the long-press menu, which is wanted here. -->
      <img class="picture" src={url} {alt} oncontextmenu={(event) => event.stopPropagation()} />
      {#if inAppBrowser()}
        <p class="advice">{text.longPress}</p>
        <OpenInBrowser />
      {:else if canShareFile(file)}
        <Button look="primary" onclick={() => share(file)}>{sharingText().share}</Button>
        <Button onclick={() => downloadFile(file)}>{text.save}</Button>
      {:else}
        <Button look="primary" onclick={() => downloadFile(file)}>{text.save}</Button>
      {/if}
    {:catch}
      <p class="refusal" role="status">{text.failed}</p>
    {/await}
  </Dialog>
{/if}

<style>
  .picture {
    display: grid;
    place-content: center;
    justify-self: center;
    width: min(100%, max(42vh, 10rem));
    aspect-ratio: 3 / 4;
    border: var(--outline);
    border-radius: var(--radius-small);
    background: var(--well);
    -webkit-touch-callout: default;
  }

  .advice {
    font-weight: 700;
    text-align: center;
  }
</style>
