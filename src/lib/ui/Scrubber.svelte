<!-- @component A replay's controls. Its owner keeps the time. -->
<script lang="ts">
  import { sharingText } from '$lib/i18n/sharing';
  import Button from './Button.svelte';
  import backIcon from './icons/back.svg?raw';
  import nextIcon from './icons/next.svg?raw';
  import pauseIcon from './icons/pause.svg?raw';
  import playIcon from './icons/play.svg?raw';

  interface Props {
    at: number;
    last: number;
    /** The position in words, for a screen reader. */
    position: string;
    playing: boolean;
    /** How far the step buttons go. */
    stride?: number;
    onseek: (at: number) => void;
    ontoggle: () => void;
  }
  let { at, last, position, playing, stride = 1, onseek, ontoggle }: Props = $props();

  const text = $derived(sharingText().replay);
  const step = (by: number): void => onseek(Math.max(0, Math.min(last, at + by)));
</script>

<div>
  <Button
    icon={playing ? pauseIcon : playIcon}
    aria-label={playing ? text.pause : text.play}
    onclick={ontoggle}
  />
  <input
    type="range"
    max={last}
    value={at}
    aria-label={text.position}
    aria-valuetext={position}
    oninput={({ currentTarget }) => onseek(currentTarget.valueAsNumber)}
  />
  <span data-repeatable style:display="contents">
    <Button icon={backIcon} aria-label={text.previous} onclick={() => step(-stride)} />
    <Button icon={nextIcon} aria-label={text.next} onclick={() => step(stride)} />
  </span>
</div>

<style>
  div {
    display: flex;
    gap: var(--space-2);
  }

  input {
    flex: 1;
    min-width: 0;
    height: var(--touch);
    margin: 0;
    /* Pale by night, so that the browser keeps the rest of the track dark. */
    accent-color: var(--side-0);
    cursor: pointer;
  }
</style>
