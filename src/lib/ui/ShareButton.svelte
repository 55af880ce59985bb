<script lang="ts">
  import { sharingText } from '$lib/i18n/sharing';
  import { shareLink } from '$lib/platform/share';
  import Button from './Button.svelte';
  import CopyByHand from './CopyByHand.svelte';
  import checkIcon from './icons/check.svg?raw';
  import shareIcon from './icons/share.svg?raw';

  interface Props {
    /** Makes the link at the tap: an address in the app with a line to send along, or why there is none. */
    link: () => { address: string; text: string } | { refusal: string };
    label?: string;
  }
  let { link, label }: Props = $props();

  let outcome = $state<'copied' | { refusal: string } | { url: string }>();

  async function share(): Promise<void> {
    const made = link();
    if ('refusal' in made) return void (outcome = made);
    const url = new URL(made.address, location.href).href;
    const result = await shareLink(url, made.text);
    outcome = result === 'failed' ? { url } : result === 'copied' ? result : undefined;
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
    {/if}
  {/if}
</div>
