<!-- @component One side's health, beside the ring that its units stand in. -->
<script lang="ts">
  let { side, name, percent }: { side: number; name: string; percent: number } = $props();
</script>

<div role="meter" aria-label={name} aria-valuenow={percent} class="side-{side}">
  <p><i></i><b>{name}</b>{percent}%</p>
  <span><span style:scale="{percent / 100} 1"></span></span>
</div>

<style>
  div {
    --side: var(--side-0);
    flex: 1;
    min-width: 0;
    padding: 3px 6px 5px;
    border-radius: var(--radius-small);
    background: var(--card);
    font-size: min(13px, 3.6cqw);
    font-variant-numeric: tabular-nums;
  }

  .side-1 {
    --side: var(--side-1);
    --ring: dashed;
  }

  p {
    display: flex;
    gap: 3px;
    align-items: center;
    white-space: nowrap;
  }

  b {
    flex: 1;
  }

  i {
    flex: 0 1 17px;
    height: 12px;
    border: 2px var(--ring, solid) var(--side);
    border-radius: 50%;
  }

  span {
    display: block;
  }

  div > span {
    overflow: hidden;
    border: var(--outline);
    border-radius: var(--radius-small);
    background: var(--well);
  }

  span span {
    height: 9px;
    background: var(--side);
    transform-origin: left;
    /* Longer than the wait for the next figure, so that the bar drains without stopping. */
    transition: scale 0.8s linear;
  }
</style>
