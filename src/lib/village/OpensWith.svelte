<!-- @component Names the building that opens something. -->
<script lang="ts">
  let { id }: { id: string } = $props();
</script>

<p>{id}</p>
