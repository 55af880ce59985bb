<!-- @component A guardian's name, brushed in over the stage while it makes its entrance. -->
<script lang="ts">
  import { fightText } from '$lib/i18n/battle-fight';
  import type { UnitKind } from '../../rules/engine';
  import { MOTIFS } from '../../stage';
  import { namesOf } from './words';

  interface Props {
    kind: UnitKind;
    side: number;
    paused: boolean;
    onskip: () => void;
  }
  let { kind, side, paused, onskip }: Props = $props();

  const text = $derived(fightText());
  const { name, power } = $derived(namesOf(kind));
  const brushed = $derived(text.brush[kind.drawnAs ?? kind.id] ?? MOTIFS[kind.element].character);
</script>

<button
  class={{ paused, below: side }}
  style:--colour={MOTIFS[kind.element].colour}
  data-testid="entrance"
  aria-label={text.skipEntrance}
  onclick={onskip}
>
  <span class="stroke" aria-hidden="true">
    <svg viewBox="0 0 300 110" preserveAspectRatio="none">
      <path
        d="M10 24Q60 4 150 9t140-5l-22 12 28 3-30 9 24 8-14 7 22 9-26 7 16 11-28 5 20 12-34 3 14 9Q200 96 130 104T18 100q-14-8-6-24Q-4 50 10 24z"
      />
    </svg>
    <b class="brush">{brushed}</b>
    <span>{text.title(name, power)}</span>
  </span>
</button>

<style>
  button {
    container-type: size;
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  /* It keeps to the half that the guardian is not in, and waits for the guardian to land. */
  .stroke {
    --delay: 700ms;
    position: absolute;
    inset: 8% 3% auto;
    display: grid;
    padding: 5cqw 12cqw 7cqw 6cqw;
    color: var(--ink);
    font-size: max(11px, 5cqw);
    font-weight: 700;
    line-height: 1.15;
    animation: fade-in var(--slow) var(--delay) backwards;
  }

  .below .stroke {
    inset: auto 3% 8%;
  }

  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: var(--on-pigment);
    filter: drop-shadow(0 1.4cqw 0 var(--colour));
  }

  b,
  b + span {
    position: relative;
  }

  b {
    justify-self: center;
    font-size: 21cqw;
  }

  :global([data-motion='full']) .stroke {
    animation: brush-in var(--beat) var(--delay) ease-out backwards;
  }

  :global([data-motion='full']) b {
    animation: brush-in 600ms calc(var(--delay) + 150ms) ease-in-out backwards;
  }

  button.paused .stroke,
  button.paused b {
    animation-play-state: paused;
  }

  @keyframes brush-in {
    from {
      clip-path: polygon(0 -20%, 0 -20%, -30% 120%, -30% 120%);
    }

    to {
      clip-path: polygon(0 -20%, 130% -20%, 100% 120%, -30% 120%);
    }
  }
</style>
