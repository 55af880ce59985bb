<script lang="ts">
  let { label, on, onchange }: { label: string; on: boolean; onchange: (on: boolean) => void } = $props();
</script>

<button type="button" role="switch" aria-checked={on} onclick={() => onchange(!on)}>
  {label}<span></span>
</button>

<style>
  button {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    justify-content: space-between;
    width: 100%;
    min-height: var(--touch);
    border-radius: var(--radius-small);
    font-weight: 600;
    text-align: start;
  }

  span {
    flex: none;
    width: 52px;
    padding: 2px;
    border: var(--outline);
    border-radius: 16px;
    background: var(--card-shade);
    transition: background var(--quick);
  }

  span::after {
    content: '';
    display: block;
    width: 22px;
    height: 22px;
    border: var(--outline);
    border-radius: 50%;
    background: var(--on-pigment);
    transition: translate var(--quick);
  }

  [aria-checked='true'] span {
    background: var(--leaf);
  }

  [aria-checked='true'] span::after {
    translate: 22px;
  }
</style>
