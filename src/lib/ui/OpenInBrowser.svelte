<!-- @component Says how to get from a chat app's browser to a real one. Anywhere else it shows nothing. -->
<script lang="ts">
  import { browser } from '$app/environment';
  import { sharingText } from '$lib/i18n/sharing';
  import { inAppBrowser } from '$lib/platform/device';
</script>

{#if browser && inAppBrowser()}
  <p class="soft" data-testid="open-in-browser">{sharingText().openInBrowser}</p>
{/if}
