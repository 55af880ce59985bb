<!-- @component A screen to deploy and fight on. It readies the fight's sounds while the player thinks. -->
<script lang="ts">
  import { loadWhen, whenIdle } from '$lib/platform/defer.svelte';
  import { settings } from '$lib/save/settings';
  import PlayScreen from '$lib/ui/PlayScreen.svelte';
  import type { Snippet } from 'svelte';

  let { title, children }: { title: string; children: Snippet } = $props();

  const sounds = loadWhen(
    () => settings().effects,
    () => import('./fight/sounds'),
  );
  $effect(() => sounds.value && whenIdle(sounds.value.recordFightSounds));
</script>

<PlayScreen {title} tune="arena" {children} />
