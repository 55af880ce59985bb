<!-- @component The ways into Merge Village: the classic game, and a lane of lesser ways under it. -->
<script lang="ts">
  import { landsText } from '$lib/i18n/lands';
  import { mergePagesText } from '$lib/i18n/merge-pages';
  import { piecesText } from '$lib/i18n/pieces';
  import { puzzlesText } from '$lib/i18n/puzzles';
  import { villageText } from '$lib/i18n/village';
  import { address } from '$lib/platform/address';
  import { save } from '$lib/save/save.svelte';
  import ruleScroll from '$lib/ui/art/rule-scroll.svg?raw';
  import Button from '$lib/ui/Button.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import signpost from '$lib/ui/icons/signpost.svg?raw';
  import Stars from '$lib/ui/Stars.svelte';
  import Waypoint from '$lib/ui/Waypoint.svelte';
  import WayIn from '$lib/ui/WayIn.svelte';
  import { affordable } from '$lib/village';
  import { ALL_MODES, LAND_MODES, rulesetFor } from '../../content';
  import { unlockedLink } from '../../controller/daily';
  import { GameStore } from '../../controller/game-store.svelte';
  import { bestScore } from '../../controller/parts';
  import { starsAt } from '../../rules';
  import { MAIN_MODE, modeAddress, sharedAddress } from '../addresses';
  import album from '../art/album.svg?raw';
  import manor from '../art/manor.svg?raw';
  import tangram from '../art/tangram.svg?raw';
  import { modeLine } from './catalogue';
  import ModeWaypoint from './ModeWaypoint.svelte';
  import { useToday } from '$lib/platform/today.svelte';

  const OTHER_MODES = ALL_MODES.filter((mode) => mode !== MAIN_MODE && !LAND_MODES.includes(mode));
  const rules = rulesetFor(MAIN_MODE);
  const main = new GameStore(MAIN_MODE);
  const today = useToday();

  const text = $derived(mergePagesText());
  const best = $derived(bestScore(MAIN_MODE));
  const friendsLink = $derived(unlockedLink(today()));
</script>

<WayIn href={modeAddress(MAIN_MODE)} label={main.underWay ? text.resume : text.play}>
  <span>
    {main.underWay ? text.underWay(main.underWay.score) : piecesText().mode[MAIN_MODE]}
  </span>
  <b>{best ? text.best(best) : modeLine(rules, MAIN_MODE)}</b>
  {#if best}<Stars count={starsAt(rules, MAIN_MODE, best)} size="14px" />{/if}
</WayIn>
{#if friendsLink}<Button href={sharedAddress(friendsLink)}>{text.friendsLink}</Button>{/if}
<div class="lane">
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <path class="green" d="M3 26Q8 9 30 15T68 13 99 30Q102 50 99 74T72 97 30 96 1 76Q-2 50 3 26z" />
    <path
      class="path"
      d="M8 27Q25 18 38 28T63 24 91 30C102 56 60 52 40 56S2 62 11 76 30 80 40 80 70 72 90 82"
    />
  </svg>
  {#each OTHER_MODES as mode (mode)}<ModeWaypoint {mode} today={today()} />{/each}
  <Waypoint drawing={signpost} name={landsText().short} href={address('/merge/lands/')}>
    {text.landsLine}
  </Waypoint>
  <Waypoint drawing={tangram} name={puzzlesText().brush.title} href={address('/merge/puzzles/')}>
    {text.puzzlesLine}
  </Waypoint>
  <Waypoint
    drawing={manor}
    name={villageText().short}
    href={address('/village/')}
    flag={save.ready && affordable().length > 0 ? text.canBuild : undefined}
  >
    {text.villageLine}
  </Waypoint>
</div>
<div class="reading">
  <a href={address('/merge/book/')}><Drawing svg={album} size="28px" />{text.brush.book}</a>
  <a href={address('/merge/rules/')}><Drawing svg={ruleScroll} size="28px" />{text.brush.rules}</a>
</div>

<style>
  .lane {
    --waypoint: clamp(42px, 6.8vh, 68px);
    position: relative;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(5.5rem, 30%), 1fr));
    gap: clamp(10px, 3vh - 8px, 20px) 4px;
    margin-top: clamp(4px, 3vh - 12px, 14px);
    padding-bottom: var(--space-2);
  }

  /* In the second row, a flag would touch the words above. */
  .lane > :global(:last-child) {
    --flag-drop: 12px;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  path {
    vector-effect: non-scaling-stroke;
  }

  .green {
    fill: var(--scene-grass);
    stroke: var(--scene-pine);
    stroke-width: 2;
  }

  .path {
    fill: none;
    stroke: var(--scene-path);
    stroke-linecap: round;
    stroke-width: 18;
  }

  .reading {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    justify-content: center;
    margin-block: -10px calc(-1 * var(--space-4));
  }

  a {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    min-height: var(--touch);
    padding-inline: var(--space-2);
    border-block: 7px solid #0000;
    border-radius: 10px / 17px;
    background: var(--card) padding-box;
    font-size: 0.875rem;
    font-weight: 700;
    text-decoration: none;
  }
</style>
