<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    /** The words on the button that goes ahead. */
    action: string;
    /** Going ahead loses a great deal, so Cancel is the button that invites. */
    drastic?: boolean;
    onconfirm: () => void;
    oncancel: () => void;
    children: Snippet;
  }
  let { title, action, drastic, onconfirm, oncancel, children }: Props = $props();
</script>

<Dialog {title} onclose={oncancel}>
  {@render children()}
  <div class="row">
    <Button look={drastic ? 'primary' : 'plain'} onclick={oncancel}>{appText().cancel}</Button>
    <Button look={drastic ? 'plain' : 'primary'} data-testid="confirm" onclick={onconfirm}>{action}</Button>
  </div>
</Dialog>
