<script lang="ts">
  import { spokenLines } from './announcer.svelte';
</script>

<div class="unseen" role="log" data-testid="spoken">
  {#each spokenLines() as { key, text } (key)}<p>{text}</p>{/each}
</div>

<style>
  div {
    top: 0;
  }
</style>
