<!-- The player's own village: each plot shows the best piece for it that they have ever made. -->
<script lang="ts">
  import Diorama from '$lib/ui/Diorama.svelte';
  import Figure from '$lib/ui/Figure.svelte';
  import Lantern from '$lib/ui/Lantern.svelte';
  import type { Piece } from '../rules';
  import { DRAWINGS } from './drawings';

  const { made }: { made: readonly Piece[] } = $props();

  type Plot = [x: number, y: number, size: number, bestFirst: Piece[], atFirst?: Piece];

  // From the back to the front.
  const PLOTS: Plot[] = [
    [280, 56, 62, ['8']],
    [32, 50, 46, ['r']],
    [212, 90, 40, ['4'], '1'],
    [164, 82, 74, ['7'], '3'],
    [86, 92, 64, ['6'], '2'],
    [260, 114, 52, ['t', 's'], '3'],
    [36, 116, 50, ['3']],
    [298, 130, 30, ['3']],
    [120, 116, 44, ['4', '3'], '1'],
    [66, 144, 64, ['5'], '4'],
    [206, 119, 32, [], '2'],
    [24, 150, 26, ['2'], '1'],
    [286, 160, 38, ['l'], '1'],
    [62, 168, 26, ['1'], '1'],
    [160, 164, 46, [], 'c'],
    [86, 173, 26, ['2']],
  ];

  const PEACH_TREES = ['translate(58 82)', 'matrix(-.9 0 0 .9 240 80)'];

  const standing = $derived(
    PLOTS.flatMap(([x, y, size, bestFirst, atFirst]) => {
      const piece = bestFirst.find((wanted) => made.includes(wanted)) ?? atFirst;
      // A sprout or a bush stays small, even on a plot that waits for something grand.
      const largest = piece === '1' ? 28 : piece === '2' ? 40 : size;
      return piece ? [{ x, y, size: Math.min(size, largest), svg: DRAWINGS[piece] }] : [];
    }),
  );
</script>

<Diorama>
  {#each PEACH_TREES as transform (transform)}
    <g {transform}>
      <path fill="#a9744a" d="M-4 20q5-14-2-28h10q-2 14 2 28z" />
      <path
        fill="var(--scene-blossom)"
        d="M-18-2c-13 0-14-16-4-18-2-11 10-16 16-11 6-8 20-4 20 5 14-2 18 14 9 17 0 10-14 10-18 6-6 6-18 6-23 1z"
      />
      <path stroke="#fff8e6" stroke-width="3" d="M-16-12h0m4-10h0m14-4h0m-3 13h0m13-4h0m3 9h0" />
    </g>
  {/each}
  <path
    fill="var(--scene-cloud)"
    stroke-width="1.2"
    d="M86 28c-10 0-9-12 0-11 2-10 16-10 19-1 8-2 10 4 9 7q8 3 14 1c-6 6-28 4-42 4zM234 32c8 0 7-10 0-9-2-8-13-8-15-1-7-1-8 3-7 6q-7 2-12 1c5 5 22 3 34 3z"
  />
  <path
    fill="var(--scene-soil)"
    d="M5 140q0 22 14 29l16 4q16 14 42 12 30 13 62 8 34 7 66 0 34 3 52-8 24 0 32-12 24-6 26-33z"
  />
  <path opacity=".3" d="M24 166l7 3m34 12h7m48 7h9m44 2h7m88-11l7-2" />
  <path fill="var(--scene-hill)" d="M22 122C40 78 84 74 112 86c26-24 84-24 108 2 30-4 62 8 78 32" />
  <path fill="var(--scene-grass)" stroke="none" d="M20 122q34-22 89-16 54-16 104-2 50-6 86 18v20H20z" />
  <path
    fill="var(--scene-grass)"
    d="M298 120q17 8 17 20c0 14-12 22-26 24q-12 11-32 10-20 10-48 8-34 8-68 1-34 4-62-7-24 1-40-11C18 163 5 154 5 140q0-10 17-18l3-5"
  />
  <path
    fill="var(--scene-path)"
    stroke="none"
    d="M158 80h12c12 14-12 18-6 32s-26 24-24 38q2 16 58 15l-3 7q-40 0-53 9l-4 2q-18 2-30-1c16-14 8-24-10-28q-26-2-42-10h16q24 4 44 0c10-14 34-18 32-32s18-20 10-32z"
  />
  <path opacity=".25" d="M160 90h8m-12 7h9m-12 7h8m-13 23h5m-14 20h6m-8 24h7" />
  <path
    fill="var(--scene-water)"
    d="M186 136c0-16 80-18 84 0 2 12-24 14-34 22q-4 8 2 20v16q-6 6-12 2-8 5-14-1v-14c0-26-26-28-26-45z"
  />
  <path stroke="#fff" opacity=".7" d="M198 134h12m18 10h10m-20 36v10m7-13v8m7-4v10" />
  <path fill="#7cbb55" stroke-width="1.2" d="M250 137l9 2c-6 5-22 3-20-3s20-5 21 0z" />
  <path fill="#f9b4b0" stroke-width="1.2" d="M248 135q-8 0-8-8l5 2 3-6 3 6 5-2q0 8-8 8z" />
  <path fill="#f7ac55" stroke="none" d="M216 131q6-6 12-1l4-3v6l-4-2q-6 4-12 0z" />
  <path fill="#fff8e6" d="M194 172q28-28 58-4l-1 5-13 2c-4-14-24-13-27 3z" />
  <path stroke="#d5492f" stroke-width="2.5" d="M196 163q27-26 54-4m-54 1v10m13-18v9m14-13v9m14-7v9m13-3v10" />
  <path
    stroke="var(--scene-pine)"
    stroke-width="1.2"
    d="M40 156l2 4 2-5m56 8l2 4 2-5m72-38l2 4 2-5m86 40l2 4 2-5M138 92l2 4 2-5"
  />
  <path
    stroke="#fff8e6"
    stroke-width="3"
    d="M50 152h0m58 18h0m78-20h0m90-4h0M96 116h0m90-22h0m38 16h0m-48 68h0"
  />
  {#each standing as figure, turn (`${figure.x},${figure.y}${figure.svg}`)}
    <Figure {...figure} {turn} />
  {/each}
  <path fill="#d5492f" stroke-width="1.2" d="M104 164v-40h3v40zM181 128V92h3v36z" />
  <path stroke-width="1.2" d="M107 126q6 3 12-1M181 94q-6 3-12-1" />
  <Lantern x={116} y={127} />
  <Lantern x={172} y={95} />
</Diorama>
