<!-- @component A screen to deploy and fight on. It readies the fight's sounds while the player thinks. -->
<script lang="ts">
  import { whenIdle } from '$lib/platform/defer.svelte';
  import { settings } from '$lib/save/settings';
  import PlayScreen from '$lib/ui/PlayScreen.svelte';
  import type { Snippet } from 'svelte';
  import { recordFightSounds } from './fight/sounds';

  let { title, children }: { title: string; children: Snippet } = $props();

  const heard = $derived(settings().effects);
  $effect(() => void (heard && whenIdle(recordFightSounds)));
</script>

<PlayScreen {title} tune="arena" {children} />
