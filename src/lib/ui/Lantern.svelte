<!-- A paper lantern inside a scene's SVG, hanging from (x, y). It glows in the dark theme. -->
<script lang="ts">
  const { x, y }: { x: number; y: number } = $props();
</script>

<g transform="translate({x} {y})" stroke-width="1.2">
  <g fill="var(--scene-glow)" stroke="none">
    <circle cy="8" r="15" />
    <circle cy="8" r="10" />
  </g>
  <path d="M0 0v17" />
  <path d="M-2.5 2.5h5v11h-5z" fill="#f6c84c" />
  <ellipse cy="8" rx="6" ry="4.5" fill="var(--scene-lantern)" />
  <path d="M-1.5 5q-2 3 0 6m3-6q2 3 0 6" stroke="#f6c84c" stroke-width=".8" />
</g>
