<!-- @component A camp, to look at and not to play. -->
<script lang="ts">
  import { pagesText } from '$lib/i18n/expedition-pages';
  import type { Run } from '../rules';
  import { campArt } from './camp-art';
  import { pieceName } from './names';

  const { run }: { run: Run } = $props();

  const names = $derived(run.camp.flatMap((unit) => (unit ? pieceName(run, unit) : [])));
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- our own drawings, never a player's text -->
<div role="img" aria-label={pagesText().camp(names)} data-testid="camp-picture">{@html campArt(run)}</div>

<style>
  div > :global(svg) {
    display: block;
    width: 100%;
  }
</style>
