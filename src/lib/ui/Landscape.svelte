<script lang="ts">
  import './landscape.css';
</script>
