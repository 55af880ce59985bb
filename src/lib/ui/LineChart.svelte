<script lang="ts">
  interface Series {
    name: string;
    values: readonly number[];
    /** A CSS colour. The second line is dashed too. */
    colour: string;
  }
  interface Props {
    /** What the chart shows, in a sentence, for a screen reader. */
    summary: string;
    series: readonly Series[];
    /** The words at the top of the value axis, and at the end of the time axis. */
    top: string;
    end: string;
    /** Indexes to mark on the first line, in rising order and numbered from 1. */
    marks?: readonly number[];
    /** The index that a replay is at. */
    cursor?: number;
  }
  let { summary, series, top, end, marks = [], cursor }: Props = $props();

  const MOST_POINTS = 200;
  const MARK_PITCH = 24;
  const last = $derived(Math.max(1, series[0].values.length - 1));
  const highest = $derived(series.flatMap(({ values }) => values).reduce((a, b) => Math.max(a, b), 1));
  const x = (index: number): number => (index / last) * 100;
  const y = (value: number): number => 100 - (value / highest) * 100;

  /** A mark gives way to those after it, and leaves room for those before. */
  function markLeft(nth: number): string {
    const limits = marks.slice(nth).map((index, later) => `${x(index)}% - ${later * MARK_PITCH}px`);
    return `max(${nth * MARK_PITCH}px, min(${limits}))`;
  }

  function points(values: readonly number[]): string {
    const stride = Math.ceil(values.length / MOST_POINTS);
    return values.flatMap((value, i) => (i % stride && i < last ? [] : `${x(i)},${y(value)}`)).join(' ');
  }
</script>

<figure role="img" aria-label={summary}>
  <span class="soft">{top}</span>
  <div class="plot">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      {#each series as { values, colour }, nth (nth)}
        <polygon points="0,100 {points(values)} 100,100" style:fill={colour} />
        <polyline points={points(values)} style:stroke={colour} stroke-dasharray={nth ? '7 6' : undefined} />
      {/each}
    </svg>
    {#if cursor !== undefined}<i style:left="{x(cursor)}%"></i>{/if}
    {#each marks as index, nth (nth)}
      <b style:left={markLeft(nth)} style:top="{y(series[0].values[index])}%">{nth + 1}</b>
    {/each}
  </div>
  <div class="key soft">
    {#each series as { name, colour }, nth (nth)}
      <span style:--colour={colour} style:--stroke={nth ? 'dashed' : 'solid'}>{name}</span>
    {/each}
    {end}
  </div>
</figure>

<style>
  .plot {
    position: relative;
    height: var(--chart-height, 96px);
    border: solid var(--text-soft);
    border-width: 0 0 2px 2px;
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  polygon {
    opacity: 0.13;
  }

  polyline {
    fill: none;
    stroke-width: 3;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  i {
    position: absolute;
    inset-block: 0;
    border-left: 2px solid var(--text);
  }

  b {
    position: absolute;
    width: 22px;
    border: var(--outline);
    border-radius: 50%;
    background: var(--gold);
    color: var(--ink);
    font-size: 12px;
    line-height: 18px;
    text-align: center;
    translate: -50% -50%;
  }

  .key {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
  }

  .key span::before {
    content: '';
    display: inline-block;
    width: 18px;
    margin-right: var(--space-1);
    border-top: 3px var(--stroke) var(--colour);
    vertical-align: middle;
  }

  .key span:last-of-type {
    margin-right: auto;
  }
</style>
