<!-- @component For when the clipboard is refused. -->
<script lang="ts">
  import './textarea.css';

  let { label, text }: { label: string; text: string } = $props();
</script>

<label class="soft">
  {label}
  <textarea readonly value={text} onfocus={({ currentTarget }) => currentTarget.select()}></textarea>
</label>
