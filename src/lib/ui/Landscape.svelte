<!-- The backdrop of every screen. Each cliff hangs on its own edge, so any window shape is framed. -->
<svg class="landscape" aria-hidden="true">
  <defs>
    <linearGradient id="scene-peak" x2="0" y2="1">
      <stop stop-color="var(--scene-azurite)" />
      <stop offset=".4" stop-color="var(--scene-malachite)" />
      <stop offset=".95" stop-color="var(--scene-mist)" />
    </linearGradient>
    <linearGradient id="scene-sky" x2="0" y2="1">
      <stop stop-color="var(--scene-sky)" />
      <stop offset=".6" stop-color="var(--scene-mist)" />
    </linearGradient>
    <g id="scene-crag">
      <path
        fill="url(#scene-peak)"
        d="M-170 300q50-30 66-92l14-12q6-52 20-66 10-6 18 8 10-24 12-58l12-14Q-22 14-6 2q12-6 20 16l6 30q14 2 18 22l10 62q14-24 26-6l14 62q16 4 22 34t60 78z"
      />
      <path
        fill="none"
        stroke="var(--scene-mist)"
        stroke-width="2"
        opacity=".5"
        d="M-52 138q10 24 8 52l12 26M48 132q-12 20-14 52l-14 30M88 188q-12 12-14 44M-4 14q4 30-6 52l4 26-12 40M20 48q-8 20-4 44M-90 196l-2 36"
      />
    </g>
    <g id="scene-cloud" fill="var(--scene-cloud)" stroke="var(--scene-curl)" stroke-width="2">
      <path
        d="M-40 20c-26 0-26-32-4-32 2-26 40-30 48-6 16-10 34 2 30 18q22 12 52 4C70 24 44 14 26 22 10 30-4 26-10 20q-14 8-30 0z"
      />
      <path
        fill="none"
        d="M4-18C10 6-24 12-26-6c0-12 16-12 16-2M34 0C30 16 12 14 14 4M-44-12q10 2 10 12t-12 6"
      />
    </g>
  </defs>
  <rect width="100%" height="100%" fill="url(#scene-sky)" />
  <svg viewBox="0 0 400 400" preserveAspectRatio="xMaxYMin" height="70%">
    <path
      class="stars"
      d="M30 40h0m90 60h0m70-12h0m60-14h0m130-10h0M-90 120h0m-130-80h0m-160 90h0m-120-70h0M200 210h0M20 250h0"
    />
    <circle cx="338" cy="122" r="50" fill="var(--scene-sun)" opacity=".2" />
    <circle cx="338" cy="122" r="38" fill="var(--scene-sun)" />
    <path fill="var(--scene-star)" d="M338 84a38 38 0 1 1-14 73c46 4 56-54 14-73" />
    <use href="#scene-cloud" transform="matrix(-.8 0 0 .8 372 158)" />
    <use href="#scene-cloud" transform="translate(-90 60)scale(.6)" />
  </svg>
  <svg viewBox="0 0 400 400" preserveAspectRatio="xMinYMin" height="70%">
    <use href="#scene-cloud" transform="translate(30 120)scale(.7)" />
    <path
      fill="none"
      stroke="var(--scene-pine)"
      stroke-width="2"
      d="M110 170q8-4 12 4 4-9 13-8m8 22q6-3 9 3 3-7 10-6m-4-28q5-2 7 3 3-5 8-4"
    />
  </svg>
  <svg viewBox="-800 0 1600 500" preserveAspectRatio="xMidYMax slice" y="40%" height="60%" opacity=".45">
    {#each [-700, 60, 420, -330, 640, -520, -110, 250] as x, i (x)}
      <use href="#scene-crag" transform="matrix({i % 2 ? -1.2 : 1.4} 0 0 {1.3 - i / 12} {x} {90 + i * 22})" />
    {/each}
  </svg>
  <svg viewBox="0 0 500 600" preserveAspectRatio="xMinYMax" y="20%" height="80%">
    <use href="#scene-crag" transform="matrix(1.3 0 0 1.7 50 70)" />
    <use href="#scene-crag" transform="matrix(-1 0 0 .9 170 320)" />
    <use href="#scene-cloud" x="90" y="380" />
  </svg>
  <svg viewBox="0 0 500 600" preserveAspectRatio="xMaxYMax" y="20%" height="80%">
    <use href="#scene-crag" transform="matrix(-1.3 0 0 1.5 460 140)" />
    <use href="#scene-crag" transform="matrix(.9 0 0 .7 350 380)" />
  </svg>
  <svg viewBox="-800 0 1600 200" preserveAspectRatio="xMidYMax slice" y="78%" height="22%">
    <path fill="var(--scene-hill)" d="M-800 50q160-40 340 20 140 40 300 10t300 0 300-10 360-30v160H-800z" />
    <path fill="var(--scene-grass)" d="M-800 130q200-30 400 20t380 10 400-10 420-30v80H-800z" />
  </svg>
  <svg viewBox="0 0 500 600" preserveAspectRatio="xMaxYMax" y="20%" height="80%">
    <path
      fill="var(--scene-bark)"
      d="M462 600c24-50-20-70-4-110l-50-14 2-5 52 8q8-20-4-44h8q16 24 8 52c-10 36 36 50 16 113z"
    />
    {#each ['458 440', '408 478', '494 500'] as place (place)}
      <path
        transform="translate({place})"
        fill="var(--scene-pine)"
        d="M-42 0q0-14 16-14 6-16 24-12 16-4 24 10Q42-16 44 0 0 10-42 0z"
      />
    {/each}
    <path stroke="var(--scene-bark)" stroke-width="2" d="M410 482v50" />
    <circle cx="410" cy="508" r="26" fill="var(--scene-glow)" />
    <rect x="398" y="497" width="24" height="22" rx="10" fill="var(--scene-lantern)" />
  </svg>
</svg>

<style>
  .landscape {
    position: fixed;
    inset: 0;
    z-index: -1;
    width: 100%;
    height: 100lvh;
    stroke-linecap: round;
  }

  svg svg {
    overflow: visible;
  }

  .stars {
    stroke: var(--scene-star);
    stroke-width: 3;
  }
</style>
