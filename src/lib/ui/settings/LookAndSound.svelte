<script lang="ts">
  import { LANGUAGE_FACTS, LANGUAGES } from '$lib/i18n/languages';
  import { settingsText } from '$lib/i18n/settings';
  import { changeSettings, settings } from '$lib/save/settings';
  import Choice from '../Choice.svelte';
  import SoundSwitches from '../SoundSwitches.svelte';

  const text = $derived(settingsText());
  const auto = $derived({ value: 'auto' as const, label: text.auto });
</script>

<section class="card stack">
  <h2 class="signboard">{text.lookAndSound}</h2>
  <SoundSwitches />
  <div class="languages">
    <Choice
      label={text.language}
      options={[auto, ...LANGUAGES.map((value) => ({ value, label: LANGUAGE_FACTS[value].name }))]}
      value={LANGUAGES.find((id) => id === settings().language) ?? 'auto'}
      onchange={(language) => changeSettings({ language })}
    />
  </div>
  <Choice
    label={text.theme}
    options={[auto, ...(['light', 'dark'] as const).map((value) => ({ value, label: text.themes[value] }))]}
    value={settings().theme}
    onchange={(theme) => changeSettings({ theme })}
  />
  <Choice
    label={text.motion}
    options={[
      { value: 'system' as const, label: text.auto },
      ...(['full', 'reduced'] as const).map((value) => ({ value, label: text.motions[value] })),
    ]}
    value={settings().motion}
    onchange={(motion) => changeSettings({ motion })}
  />
</section>

<style>
  /* Their names do not fit on one line, and two even rows read better than three and a straggler. */
  .languages :global(label) {
    flex-basis: 50%;
  }
</style>
