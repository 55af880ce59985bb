<script lang="ts">
  import { dayOf } from '$lib/core/day';
  import { noticesText } from '$lib/i18n/notices';
  import { copyText, downloadText } from '$lib/platform/share';
  import { writeBackup } from '$lib/save/backup';
  import { progressIn } from '$lib/save/restore';
  import { save } from '$lib/save/save.svelte';
  import Button from '../Button.svelte';
  import CopyByHand from '../CopyByHand.svelte';
  import checkIcon from '../icons/check.svg?raw';

  const text = $derived(noticesText().backup);
  const today = (): string => dayOf(new Date());
  const backup = $derived(writeBackup({ made: today(), parts: progressIn(save.parts) }));
  let copy = $state<{ of: string; worked: boolean }>();
  const copied = $derived(copy?.worked && copy.of === backup);
</script>

<div class="row" aria-live="polite">
  <Button disabled={!save.ready} onclick={() => downloadText(`hezhan-${today()}.json`, backup)}>
    {text.file}
  </Button>
  <Button
    disabled={!save.ready}
    icon={copied ? checkIcon : undefined}
    onclick={async () => (copy = { of: backup, worked: await copyText(backup) })}
  >
    {copied ? text.copied : text.text}
  </Button>
</div>
{#if copy?.worked === false}<CopyByHand label={text.byHand} text={backup} />{/if}
