<!-- @component The key that starts the fight, and the list of them all: seen where there is room, and always read with the arena. -->
<script lang="ts">
  import { runShortcut } from '$lib/ui/keyboard';
  import KeyList from '$lib/ui/KeyList.svelte';
  import { keyList } from './words';

  let { kinds, action, onconfirm }: { kinds: number; action: string; onconfirm: () => void } = $props();
</script>

<svelte:window onkeydown={(event) => runShortcut(event, { F: onconfirm })} />

<div><KeyList id="deploy-keys" keys={keyList(kinds, action)} /></div>

<style>
  div {
    display: none;
    grid-column: 1 / -1;
  }

  @container panel (min-height: 620px) {
    div {
      --keys: flex;
      display: block;
    }
  }
</style>
