<!-- A band of spirits on the road by lantern light, and the guardian who waits at the pass. -->
<script lang="ts">
  import { DRAWINGS } from '$lib/battle/stage/drawings';
  import Diorama from '$lib/ui/Diorama.svelte';
  import Figure from '$lib/ui/Figure.svelte';
  import Lantern from '$lib/ui/Lantern.svelte';

  // From the back to the front.
  const BAND = [
    { svg: DRAWINGS.zhurong, x: 232, y: 70, size: 62 },
    { svg: DRAWINGS.water, x: 46, y: 170, size: 46, lean: 6 },
    { svg: DRAWINGS.herbalist, x: 92, y: 180, size: 56, lean: 4 },
    { svg: DRAWINGS.fire, x: 224, y: 176, size: 54, lean: 8 },
    { svg: DRAWINGS['lion-master'], x: 160, y: 184, size: 84 },
  ];
  const ROAD = 'M34 166q110 30 206 6t-10-46-70-22 66-30';
</script>

<Diorama>
  <path
    fill="var(--scene-azurite)"
    d="M14 132Q40 96 62 34q8-12 16 0 12 34 26 48 12-12 20-34 8-10 14 0l34 84z"
  />
  <path fill="#fffaf0" d="M62 34q8-12 16 0l8 22-10-5-6 9-6-8-11 5z" />
  <path fill="var(--scene-malachite)" d="M112 134q44-22 72-58 12-12 48-12t46 12q14 30 30 62z" />
  <path fill="var(--scene-soil)" d="M6 154v18q20 24 154 24t154-24v-18z" />
  <path
    fill="var(--scene-grass)"
    d="M6 156q-2-32 64-36 50-2 90 4t90-4q66 2 64 36-10 30-154 32Q16 186 6 156z"
  />
  <path d={ROAD} stroke="var(--scene-soil)" stroke-width="17" />
  <path d={ROAD} stroke="var(--scene-path)" stroke-width="13" />
  <path d={ROAD} stroke="var(--scene-soil)" stroke-width="3" stroke-dasharray="0 12" />
  <path fill="#d5492f" d="M194 74V20h6v54zm70 0V20h6v54z" />
  <path fill="#3d5f9e" d="M180 10q10 4 18-6h68q8 10 18 6-2 11-14 11h-76q-12 0-14-11z" />
  <path fill="var(--scene-cloud)" d="M108 36a7 7 0 0 1 4-13 11 11 0 0 1 20-3q12-3 13 7 10 1 8 9z" />
  <path fill="var(--scene-bark)" d="M31 138v-14h6v14z" />
  <path fill="var(--scene-pine)" d="M16 126l10-14h-6l14-24 14 24h-6l10 14z" />
  <path stroke="#a9744a" stroke-width="3" d="M244 162l14-62q18-14 50-8" />
  {#each [0, 1, 2] as nth (nth)}
    <g transform="translate({268 + nth * 18} {95 - nth * 2})scale(1.4)"><Lantern x={0} y={0} /></g>
  {/each}
  {#each BAND as figure, turn (figure.svg)}<Figure {...figure} {turn} />{/each}
</Diorama>
