<script lang="ts">
  import BattleDiorama from './BattleDiorama.svelte';
</script>

<BattleDiorama />
