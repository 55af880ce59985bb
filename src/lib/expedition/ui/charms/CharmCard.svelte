<!-- @component A charm: its hexagram, its name, and its one sentence with the real numbers. -->
<script lang="ts">
  import Drawing from '$lib/ui/Drawing.svelte';
  import type { Charm, Start } from '../../rules';
  import { charmName, charmSentence } from '../names';
  import { hexagramArt } from './trigram-art';

  interface Props {
    run: Pick<Start, 'ruleset'>;
    charm: Charm;
    /** A few words after the name. */
    note?: string;
  }
  const { run, charm, note }: Props = $props();
</script>

<div class="charm">
  <Drawing svg={hexagramArt(charm)} size="var(--charm-size, 56px)" />
  <p>
    <b>{charmName(charm)}</b>
    {#if note}<span class="soft">{note}</span>{/if}
    <span class="sentence">{charmSentence(run, charm)}</span>
  </p>
</div>

<style>
  .charm {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    line-height: 1.25;
    text-align: start;
  }

  b {
    margin-inline-end: var(--space-1);
    color: var(--accent);
  }

  .sentence {
    display: block;
    font-size: 0.9em;
  }
</style>
