<!-- @component The player's own village as a picture, with the monuments of the games. -->
<script lang="ts">
  import VillageScene from '$lib/village/scene/VillageScene.svelte';
  import { useMonuments } from './monuments.svelte';

  const monuments = useMonuments();
</script>

<VillageScene monuments={monuments()} />
