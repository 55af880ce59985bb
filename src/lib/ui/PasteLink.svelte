<!-- @component Opens a pasted link. An installed app has no address bar, so this is its only way in. -->
<script lang="ts">
  import './textarea.css';
  import type { Decoded } from '$lib/core/share-code';
  import { sharingText } from '$lib/i18n/sharing';
  import { navigate } from '$lib/platform/navigation.svelte';
  import swallow from './art/swallow.svg?raw';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import Drawing from './Drawing.svelte';
  import letterIcon from './icons/letter.svg?raw';

  interface Props {
    /** Finds a game's code in the text, and gives the address that opens it. */
    addressOf: (pasted: string) => Decoded<string> | Promise<Decoded<string>>;
  }
  let { addressOf }: Props = $props();

  const text = $derived(sharingText());
  let open = $state(false);
  let pasted = $state('');
  let found = $state.raw<Decoded<string>>();

  async function follow(): Promise<void> {
    found = await addressOf(pasted);
    if (!found.ok) return;
    await navigate(found.value);
    open = false;
  }
</script>

<Button icon={letterIcon} aria-label={text.openLink} onclick={() => (open = true)} />

{#if open}
  <Dialog title={text.openLink} onclose={() => (open = false)}>
    <div><Drawing svg={swallow} size="72px" /></div>
    <label>
      {text.pasteHere}
      <textarea rows="2" spellcheck="false" bind:value={pasted} oninput={() => (found = undefined)}
      ></textarea>
    </label>
    <p class="refusal" role="status">{found && !found.ok ? text.refusal[found.reason] : ''}</p>
    <Button look="primary" onclick={follow}>{text.open}</Button>
  </Dialog>
{/if}

<style>
  div {
    display: grid;
    justify-content: center;
  }
</style>
