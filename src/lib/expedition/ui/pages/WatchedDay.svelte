<!-- @component One fight of a friend's run. Back returns to their road. -->
<script lang="ts">
  import BattleScreen from '$lib/battle/ui/BattleScreen.svelte';
  import { pagesText } from '$lib/i18n/expedition-pages';
  import { useBack } from '$lib/platform/navigation.svelte';
  import type { Run } from '../../rules';
  import DayFight from '../fight/DayFight.svelte';

  /** `onnext` is missing on the last day. */
  const { run, onnext, onleave }: { run: Run; onnext?: () => void; onleave: () => void } = $props();

  const text = $derived(pagesText().shared);
  const back = $derived({ label: text.back, testid: 'to-road', onclick: onleave });

  useBack(() => onleave());
</script>

<BattleScreen title={pagesText().brush.shared}>
  {#key run}
    <DayFight
      {run}
      primary={onnext ? { label: text.next, testid: 'next-day', onclick: onnext } : back}
      other={onnext && back}
      {onleave}
    />
  {/key}
</BattleScreen>
