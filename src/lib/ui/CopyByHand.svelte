<!-- @component For when the clipboard is missing or refused. The text stays in view, to be selected if Copy fails too. -->
<script lang="ts">
  import { sharingText } from '$lib/i18n/sharing';
  import Button from './Button.svelte';
  import checkIcon from './icons/check.svg?raw';
  import './textarea.css';

  let { label, text }: { label: string; text: string } = $props();

  let field: HTMLTextAreaElement;
  let copiedText = $state<string>();

  /** The old command still works in a chat app's browser, and over plain HTTP. */
  function copy(): void {
    field.focus();
    // iOS ignores `select()` in a field that is read-only.
    field.setSelectionRange(0, field.value.length);
    copiedText = document.execCommand('copy') ? text : undefined;
  }
</script>

<label class="soft">
  {label}
  <textarea bind:this={field} readonly value={text} onfocus={() => field.select()}></textarea>
</label>
<Button icon={copiedText === text ? checkIcon : undefined} data-testid="copy" onclick={copy}>
  {copiedText === text ? sharingText().done : sharingText().copy}
</Button>
