<script lang="ts" module>
  const COPIED_SHOWS_MS = 2500;

  /** The clipboard holds one link, so only the button pressed last has anything to say. */
  let lastPressed = $state<string>();
</script>

<script lang="ts">
  import { sharingText } from '$lib/i18n/sharing';
  import { shareLink } from '$lib/platform/share';
  import Button from './Button.svelte';
  import CopyByHand from './CopyByHand.svelte';
  import OpenInBrowser from './OpenInBrowser.svelte';
  import checkIcon from './icons/check.svg?raw';
  import shareIcon from './icons/share.svg?raw';

  interface Props {
    /** Makes the link at the tap: an address in the app with a line to send along, or why there is none. */
    link: () => { address: string; text: string } | { refusal: string };
    label?: string;
  }
  let { link, label }: Props = $props();

  const id = $props.id();
  let ownOutcome = $state<'copied' | { refusal: string } | { url: string }>();
  const outcome = $derived(lastPressed === id ? ownOutcome : undefined);

  $effect(() => {
    if (ownOutcome !== 'copied') return;
    const timer = setTimeout(() => (ownOutcome = undefined), COPIED_SHOWS_MS);
    return () => clearTimeout(timer);
  });

  async function share(): Promise<void> {
    lastPressed = id;
    ownOutcome = undefined;
    const made = link();
    if ('refusal' in made) return void (ownOutcome = made);
    const url = new URL(made.address, location.href).href;
    const result = await shareLink(url, made.text);
    ownOutcome = result === 'failed' ? { url } : result === 'copied' ? result : undefined;
  }
</script>

<div class="stack" aria-live="polite">
  <Button icon={outcome === 'copied' ? checkIcon : shareIcon} data-testid="share" onclick={share}>
    {outcome === 'copied' ? sharingText().copied : (label ?? sharingText().share)}
  </Button>
  {#if typeof outcome === 'object'}
    {#if 'refusal' in outcome}
      <p class="refusal">{outcome.refusal}</p>
    {:else}
      <CopyByHand label={sharingText().copyByHand} text={outcome.url} />
      <OpenInBrowser />
    {/if}
  {/if}
</div>
