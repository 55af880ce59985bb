<!-- @component Shows its children, unless a friend's `game` would give away a daily board that can still count. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { fullDay } from '$lib/i18n/dates';
  import { guestText } from '$lib/i18n/merge-guest';
  import { address } from '$lib/platform/address';
  import Button from '$lib/ui/Button.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import homeIcon from '$lib/ui/icons/home.svg?raw';
  import lockIcon from '$lib/ui/icons/lock.svg?raw';
  import Page from '$lib/ui/Page.svelte';
  import { untrack, type Snippet } from 'svelte';
  import { forgetLink, keepLink, spoilsDaily } from '../controller/daily';
  import { encodeGame } from '../link';
  import { dayOfSeed, type Game } from '../rules';
  import { modeAddress } from './addresses';
  import { useToday } from '$lib/platform/today.svelte';

  let { game, children }: { game: Game; children: Snippet } = $props();

  const text = $derived(guestText());
  const today = useToday();
  const day = $derived(dayOfSeed(game.seed));
  const locked = $derived(spoilsDaily(game, today()));

  $effect(() => {
    const code = game.mode === 'daily' && encodeGame(game);
    const keep = locked;
    if (code && code.ok) untrack(() => (keep ? keepLink(day, code.value) : forgetLink(code.value)));
  });
</script>

{#if locked}
  {const early = $derived(day > today())}
  {const title = $derived(early ? text.brush.notYet : text.brush.yourTurn)}
  <Page {title} back={address('/merge/')} ownHeading>
    <div class="card stack" data-testid="problem">
      <div><Drawing svg={lockIcon} size="72px" /></div>
      <h1 class="brush">{title}</h1>
      <p>{(early ? text.opensLater : text.opensAfterTry)(fullDay(day))}</p>
      {#if !early}<Button look="primary" href={modeAddress('daily')}>{text.playDaily}</Button>{/if}
      <Button look={early ? 'primary' : 'plain'} icon={homeIcon} href={address('/')}>{appText().home}</Button>
    </div>
  </Page>
{:else}
  {@render children()}
{/if}

<style>
  .card {
    width: min(100%, 24rem);
    margin: auto;
    text-align: center;
  }
</style>
