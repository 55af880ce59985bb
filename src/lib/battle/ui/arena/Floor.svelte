<!-- @component The stone stage (擂台), under the canvas so that no frame has to paint it. -->
<script lang="ts">
  import { elementsText } from '$lib/i18n/elements';
  import { GLIDE, WHOLE_FLOOR, type Shot } from '../../render/camera';
  import { DRAWINGS } from '../../render/drawings';
  import { addressOf } from '../../render/look';
  import { MOTIFS } from '../../render/motifs';
  import { ARENA, type Arena } from '../../rules';

  /** The rim stays put, and the ground inside it glides to a `shot`, or jumps there on a `cut`. */
  let { arena, shot = WHOLE_FLOOR, cut }: { arena: Arena; shot?: Shot; cut?: boolean } = $props();
  const id = $props.id();

  const STONE = { width: 72, height: 56, rows: 10, columns: 6 };
  /** Clockwise from heaven at the top, in Fuxi's order. A set bit is a whole line, the lowest bit innermost. */
  const TRIGRAMS = [7, 6, 2, 4, 0, 1, 5, 3];

  /** Laid like bricks, and weathered by a fixed scatter. */
  const stones = Array.from({ length: STONE.rows * STONE.columns }, (_, nth) => {
    const row = Math.floor(nth / STONE.columns);
    const left = ((nth % STONE.columns) - (row % 2) / 2) * STONE.width - 180;
    const x = Math.max(-180, left);
    const width = Math.min(180, left + STONE.width) - x;
    return { x, y: row * STONE.height - 280, width, wear: (nth * nth * 7 + row * 5) % 11 };
  }).filter(({ width }) => width > 0);

  const lines = (trigram: number): string =>
    [0, 1, 2]
      .map((line) => `M-19 ${-72 - line * 11}${(trigram >> line) & 1 ? 'h38' : 'h14m10 0h14'}`)
      .join('');
</script>

<svg class="stage" viewBox="-180 -280 360 560" aria-hidden="true">
  <radialGradient id="{id}-glow">
    <stop stop-color="var(--arena-glow)" />
    <stop offset="1" stop-color="var(--arena-glow)" stop-opacity="0" />
  </radialGradient>
  <g stroke="var(--line)" stroke-width="2">
    <rect x="-190" y="270" width="380" height="32" rx="6" fill="var(--arena-wall)" />
    <path d="M-152 290v11m76 0v-11m76 0v11m76 0v-11m76 0v11" opacity=".4" />
    <rect x="-190" y="-291" width="380" height="581" rx="7" fill="var(--arena-rim)" />
    <path d="M-185 0V-285H185V0" stroke="var(--indigo)" stroke-width="4" stroke-dasharray="10 7" />
    <path d="M-185 0V285H185V0" stroke="var(--vermilion)" stroke-width="4" />
    <rect x="-180" y="-280" width="360" height="560" fill="var(--arena-joint)" />
  </g>
</svg>
<div>
  <svg
    class="stage"
    viewBox="-180 -280 360 560"
    aria-hidden="true"
    style:transform="translate({(100 * shot.x) / arena.width}%, {(100 * shot.y) / arena.height}%) scale({shot.zoom})"
    style:transition={cut ? undefined : `transform ${GLIDE}`}
  >
    {#each stones as { x, y, width, wear }, nth (nth)}
      <g transform="translate({x + 1} {y + 1})">
        <rect width={width - 2} height="54" rx="4" fill="var(--arena-stone)" opacity={1 - wear * 0.035} />
        <path d="M4 9q0-5 5-5h{8 + wear}" stroke="var(--arena-light)" stroke-width="1.5" />
        {#if wear === 6}<path
            d="M22 54l4-9-5-6m5 6 7-3"
            stroke="var(--arena-joint)"
            stroke-width="1.5"
          />{/if}
        {#if wear === 2}<path d="M1 54q-1-7 4-6 3-4 6 1 6-1 6 5z" fill="var(--leaf)" opacity=".5" />{/if}
      </g>
    {/each}

    <g stroke="var(--arena-cut)" stroke-width="2">
      <circle r="122" fill="var(--arena-stone)" />
      <circle r="116" stroke-dasharray="1 6.3" stroke-width="3" />
      <path d="M-45-108h90l63 63v90l-63 63h-90l-63-63v-90z" fill="var(--arena-light)" fill-opacity=".45" />
      {#each TRIGRAMS as trigram, nth (nth)}
        <g transform="rotate({nth * 45})">
          <path d="M22-53 45-108" stroke-width="1" />
          <path d={lines(trigram)} stroke-width="6" stroke-linecap="butt" />
        </g>
      {/each}
      <circle r="57" />
      <circle r="50" fill="var(--arena-light)" />
      <path d="M50 0a50 50 0 0 1-100 0 25 25 0 0 1 50 0 25 25 0 0 0 50 0" fill="var(--arena-cut)" />
      <circle cx="25" r="6" fill="var(--arena-cut)" />
      <circle cx="-25" r="8" fill="var(--arena-light)" />
    </g>
    <path d="M-179 0H179" stroke="var(--gold-shade)" stroke-width="2" opacity=".8" />
    <g transform="translate(-180 -280)">
      {#each [0, 280, 560] as cy (cy)}
        {#each [0, 360] as cx (cx)}<circle {cx} {cy} r="165" fill="url(#{id}-glow)" />{/each}
      {/each}
    </g>

    <g transform="scale({ARENA.width / arena.width})">
      {#each arena.terrain?.grounds ?? [] as { element, x, y, radius }, nth (nth)}
        {const { path, colour, core } = $derived(MOTIFS[element])}
        {const marks = $derived(Math.round(radius / 5))}
        <g transform="translate({x} {y})" stroke="var(--ink)" stroke-opacity=".45">
          <circle r={radius} fill={colour} fill-opacity=".3" stroke-width="1.5" />
          <circle
            r={radius - 20}
            fill={core}
            fill-opacity=".3"
            stroke={colour}
            stroke-opacity="1"
            stroke-width="2"
          />
          {#each { length: marks }, mark (mark)}
            <path
              d={path}
              transform="rotate({(mark * 360) / marks}) translate(0 {radius - 10}) scale(.7)"
              fill={colour}
            />
          {/each}
          <text class="brush" y={radius * 0.28} font-size={radius * 0.85} text-anchor="middle" fill={colour}>
            {elementsText().brush[element]}
          </text>
        </g>
      {/each}
      {#each arena.terrain?.rocks ?? [] as { x, y, radius }, nth (nth)}
        <image
          href={addressOf(DRAWINGS.rock)}
          x={x - radius * 1.15}
          y={y - radius * 1.25}
          width={radius * 2.3}
          height={radius * 2.3}
        />
      {/each}
    </g>
  </svg>
</div>
<svg class="stage" viewBox="-180 -280 360 560" aria-hidden="true">
  {#each [-284, 0, 284] as y (y)}
    {#each [-183, 183] as x (x)}
      <g transform="translate({x} {y})">
        <circle cy="-9" r="34" fill="url(#{id}-glow)" />
        <g stroke="var(--line)" stroke-width="1.5">
          <rect x="-7" y="-4" width="14" height="12" rx="2" fill="var(--arena-wall)" />
          <ellipse cy="-9" rx="8" ry="7" fill="var(--scene-lantern)" />
          <ellipse cy="-9" rx="3" ry="7" fill="var(--gold)" stroke-width="1" />
          <path d="M-4-16.5h8" stroke-width="3" />
        </g>
      </g>
    {/each}
  {/each}
</svg>

<style>
  div {
    position: absolute;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }

  .stage {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }
</style>
