<!-- @component A whole screen that says what is wrong with an address, and leads home. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { address } from '$lib/platform/address';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import Drawing from './Drawing.svelte';
  import homeIcon from './icons/home.svg?raw';
  import signpost from './icons/signpost.svg?raw';
  import Page from './Page.svelte';

  /** `children` is a better way on than home, as a primary button. */
  let { message, children }: { message: string; children?: Snippet } = $props();
</script>

<Page title={appText().brush.problem} ownHeading>
  <div class="card stack" data-testid="problem">
    <div><Drawing svg={signpost} size="112px" /></div>
    <h1 class="brush">{appText().brush.problem}</h1>
    <p>{message}</p>
    {@render children?.()}
    <Button look={children ? 'plain' : 'primary'} icon={homeIcon} href={address('/')}>
      {appText().home}
    </Button>
  </div>
</Page>

<style>
  .card {
    width: min(100%, 24rem);
    margin: auto;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
