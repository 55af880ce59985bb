<!-- @component The top of the home screen: the purse, the mark, the other language and the settings. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { homeText } from '$lib/i18n/home';
  import { language } from '$lib/i18n/language.svelte';
  import { LANGUAGE_FACTS, matchLanguage } from '$lib/i18n/languages';
  import { address } from '$lib/platform/address';
  import { changeSettings } from '$lib/save/settings';
  import Button from '$lib/ui/Button.svelte';
  import settingsIcon from '$lib/ui/icons/settings.svg?raw';
  import Purse from '$lib/ui/Purse.svelte';
  import Seal from '$lib/ui/Seal.svelte';

  const text = $derived(homeText());
  /** One tap goes between English and the reader's other language. Settings has them all. */
  const next = $derived.by(() => {
    if (language.current !== 'en') return 'en';
    const asked = navigator.languages.map((tag) => matchLanguage([tag]));
    return asked.find((spoken) => spoken !== 'en') ?? 'zh';
  });
  const { name, tag } = $derived(LANGUAGE_FACTS[next]);
  const mark = $derived(next.startsWith('zh') ? '中文' : next.toUpperCase());
</script>

<div class="masthead">
  <div><Purse /></div>
  <h1>
    <span class="mark brush" lang="zh-CN">{text.brush.mark}</span>
    <span class="under">{text.underMark}<span aria-hidden="true"><Seal text={text.brush.seal} /></span></span>
  </h1>
  <div class="tools">
    <Button href={address('/settings/')} icon={settingsIcon} aria-label={appText().settings} />
    <Button
      class="round"
      lang={tag}
      aria-label="{mark} ({name})"
      onclick={() => changeSettings({ language: next })}
    >
      {mark}
    </Button>
  </div>
</div>

<style>
  .masthead {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    margin-top: calc(-1 * var(--space-3));
    white-space: nowrap;
  }

  .masthead > div {
    flex: 1;
  }

  h1 {
    display: grid;
    justify-items: center;
    padding-top: calc(var(--mark) - 56px);
    font-size: var(--mark);
  }

  .mark {
    line-height: 1;
  }

  .under {
    display: flex;
    align-items: center;
    gap: 0.3em;
    margin-top: 0.25em;
    font-size: 0.24em;
    letter-spacing: 0.25em;
    text-transform: uppercase;
  }

  .under > span {
    font-size: 1.15em;
    letter-spacing: 0;
  }

  .tools {
    display: flex;
    flex-direction: column;
    gap: 6px;
    align-items: end;
    font-size: 14px;
  }

  @media (min-width: 760px) {
    .tools {
      flex-direction: row-reverse;
    }
  }
</style>
