<!-- @component On the middle line: the camp's might with its ring, and what the ring gives. -->
<script lang="ts">
  import { dayText } from '$lib/i18n/expedition-day';
  import { arcsOf, worthOf, type Preview, type Run } from '../../rules';
  import Ring from './Ring.svelte';
  import { ringPercent } from './words';

  const { run, preview }: { run: Run; preview: Preview | null } = $props();

  const arcs = $derived(arcsOf(run));
  const bonus = $derived(ringPercent(run, preview?.arcs));
  /** Might is health and hit together, and the ring adds only to health. */
  const might = $derived(
    Math.round(worthOf(preview ? { ...run, camp: preview.camp } : run) * Math.sqrt(1 + bonus / 100)),
  );
</script>

<div>
  <p class="own">
    {dayText().might}
    <b data-testid="might">{might}</b>
  </p>
  <p
    role="img"
    aria-label={dayText().ring(arcs.length, ringPercent(run))}
    data-testid="ring"
    data-value={arcs.length}
  >
    <i><Ring {arcs} {preview} /></i>
    <b>+{bonus}%</b>
  </p>
</div>

<style>
  div {
    position: absolute;
    inset: 49.4% 3% auto;
    display: flex;
    justify-content: space-between;
    translate: 0 -50%;
    pointer-events: none;
  }

  p {
    display: flex;
    gap: 0.3em;
    align-items: center;
    height: 1.75em;
    padding-inline: 0.6em;
    border: 2px solid var(--ink);
    border-radius: 1em;
    background: #fbf3df;
    font-size: max(12px, 3.6cqw);
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }

  .own b {
    font-size: 1.15em;
  }

  i {
    display: grid;
    width: 2.7em;
    margin-left: -0.9em;
    border-radius: 50%;
    background: #fbf3df;
    box-shadow: 0 0 0 2px var(--ink);
  }
</style>
