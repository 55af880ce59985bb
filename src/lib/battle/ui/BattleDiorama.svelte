<!-- The five elements squaring up on the stone stage. -->
<script lang="ts">
  import Diorama from '$lib/ui/Diorama.svelte';
  import Figure from '$lib/ui/Figure.svelte';
  import Lantern from '$lib/ui/Lantern.svelte';
  import { DRAWINGS } from '../stage/drawings';

  // From the back to the front.
  const FIGHTERS = [
    { svg: DRAWINGS.earth, x: 160, y: 114, size: 62 },
    { svg: DRAWINGS.wood, x: 96, y: 112, size: 62, lean: 4 },
    { svg: DRAWINGS.metal, x: 224, y: 110, size: 62, lean: -4 },
    { svg: DRAWINGS.fire, x: 58, y: 154, size: 70, lean: 10 },
    { svg: DRAWINGS.water, x: 264, y: 154, size: 70, lean: -10 },
  ];
  // Round the circle, with a set bit for each broken line.
  const TRIGRAMS = [0, 1, 5, 3, 7, 6, 2, 4];
  const BANNERS = [
    { colour: '#d5492f', place: 'scale(1)' },
    { colour: '#3d5f9e', place: 'matrix(-1 0 0 1 320 0)' },
  ];

  function bars(trigram: number): string {
    return [0, 1, 2]
      .map((line) => `M-13 ${44 + line * 9}${(trigram >> line) & 1 ? 'h10m6 0h10' : 'h26'}`)
      .join('');
  }
</script>

<Diorama>
  <path fill="#a9744a" d="M142 50l-12 44h7l13-40zm36 0l12 44h-7l-13-40z" />
  <circle cx="160" cy="36" r="30" fill="#d5492f" />
  <circle cx="160" cy="36" r="22" fill="#fbe9c0" />
  <circle cx="160" cy="36" r="26" stroke="#f6c84c" stroke-width="3" stroke-dasharray="0 10.2" />
  <path
    fill="#d5492f"
    stroke="none"
    d="M160 19q12 7 5 12 5-7 12 5-7 12-12 5 7 5-5 12-12-7-5-12-5 7-12-5 7-12 12-5-7-5 5-12z"
  />
  <circle cx="160" cy="36" r="4" fill="#f6c84c" stroke="none" />
  <path fill="var(--scene-wall)" d="M8 112v52l86 26h132l86-26v-52z" />
  <path fill="#312" opacity=".2" stroke="none" d="M8 146v18l86 26v-18zm304 0v18l-86 26v-18z" />
  <path opacity=".4" d="M8 155l86 26h132l86-26M36 155v8m28 9v9m30-9v18m132-18v18m30-18v9m28-26v8" />
  <path fill="var(--scene-stone)" d="M8 146v-34l92-26h120l92 26v34l-86 26H94z" />
  <path stroke="var(--scene-wall)" d="M18 142v-26l84-24h116l84 24v26l-78 24H96z" />
  <path fill="var(--scene-stone)" d="M130 172h60v8h5v8h5v9h-80v-9h5v-8h5zM130 180h60m-65 8h70" />
  <path fill="#d5492f" d="M146 172h28l5 25h-38z" />
  <g transform="matrix(1.15 0 0 .42 160 137)" stroke="var(--scene-wall)" stroke-linecap="butt">
    {#each TRIGRAMS as trigram, i (trigram)}
      <path transform="rotate({i * 45})" stroke-width="5" d={bars(trigram)} />
    {/each}
    <circle r="33" fill="#fff8e6" stroke="#2f2a26" />
    <path fill="#2f2a26" stroke="none" d="M-33 0a33 33 0 0 0 66 0A16 16 0 0 0 0 0a16 16 0 0 1-33 0" />
    <circle cx="-16" r="5" fill="#2f2a26" stroke="none" />
    <circle cx="16" r="5" fill="#fff8e6" stroke="none" />
  </g>
  {#each BANNERS as { colour, place } (colour)}
    <g transform={place}>
      <path fill="#f6c84c" d="M32 14l16-2 2 6 14-2v7l15-1-2 7 25 6-20 8 1 6-15-1v8l-14-2-3 8-19 2z" />
      <path fill={colour} d="M32 19q22 2 30 8t24 9Q62 44 52 50t-20 8z" />
      <path stroke="#fff8e6" stroke-width="2" d="M38 44c14 6 22-10 12-13-8-2-11 8-4 8m11 0q5 1 9-2" />
      <path fill="#a9744a" d="M29 14h4v98h-4z" />
      <path fill="#f6c84c" d="M31 2l4 9-4 4-4-4zM24 115l2-8h10l2 8z" />
      <path d="M29 68q-6-4-14-2" />
      <Lantern x={15} y={66} />
    </g>
  {/each}
  {#each FIGHTERS as fighter, turn (fighter.svg)}
    <ellipse cx={fighter.x} cy={fighter.y} rx="24" ry="5" fill="#312" opacity=".2" stroke="none" />
    <Figure {...fighter} {turn} />
  {/each}
</Diorama>
