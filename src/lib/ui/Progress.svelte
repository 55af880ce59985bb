<script lang="ts">
  let { label, share }: { label: string; share: number } = $props();
</script>

<div role="progressbar" aria-label={label} aria-valuenow={Math.round(share * 100)}>
  <span style:scale="{share} 1"></span>
</div>

<style>
  div {
    height: 14px;
    overflow: hidden;
    border: var(--outline);
    border-radius: var(--radius-small);
    background: var(--well);
  }

  span {
    display: block;
    height: 100%;
    background: var(--leaf);
    transform-origin: left;
  }
</style>
