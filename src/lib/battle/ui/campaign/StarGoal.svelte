<!-- @component What a number of stars asks of an army: how much it has to spare, once it is `worth` something. -->
<script lang="ts" module>
  /** Every price is a multiple of this. */
  const PRICE_STEP = 50;

  /** The dearest army that earns two or three stars. */
  export const mostFor = ({ starsUnder }: Level, stars: number): number =>
    (Math.ceil(starsUnder[stars - 2] / PRICE_STEP) - 1) * PRICE_STEP;
</script>

<script lang="ts">
  import { playText } from '$lib/i18n/battle-play';
  import Stars from '$lib/ui/Stars.svelte';
  import type { Level } from '../../campaign';

  interface Props {
    level: Level;
    stars: number;
    worth?: number;
    /** No more is offered than the purse holds. */
    purse?: number;
    coached?: boolean;
  }
  let { level, stars, worth, purse = Infinity, coached }: Props = $props();

  const words = $derived.by(() => {
    const { goal } = playText();
    if (stars === 1) return coached ? goal.coached : goal.anyWin;
    const most = Math.min(purse, mostFor(level, stars));
    return worth ? goal.spare(Math.max(0, most - worth)) : goal.upTo(most);
  });
</script>

<span><Stars count={stars} size="1.05em" />{words}</span>

<style>
  span {
    display: flex;
    gap: 0.25em;
    align-items: center;
    justify-content: center;
  }
</style>
