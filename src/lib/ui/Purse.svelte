<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { PURSE } from '$lib/save/part';
  import { save } from '$lib/save/save.svelte';
  import Counter from './Counter.svelte';
  import coin from './icons/coin.svg?raw';
</script>

<Counter icon={coin} label={appText().coins} value={save.read(PURSE)} testid="coins" />
