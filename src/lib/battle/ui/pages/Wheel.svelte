<!-- @component The five elements in a ring. 相生 runs round it in solid arrows, and 相克 crosses it in dashed ones. -->
<script lang="ts">
  import { battlePagesText } from '$lib/i18n/battle-pages';
  import { elementsText } from '$lib/i18n/elements';
  import Drawing from '$lib/ui/Drawing.svelte';
  import { DRAWINGS } from '../../stage/drawings';
  import { ELEMENT_ORDER, fedBy, overcomeBy, type Element } from '../../rules/engine';

  let { chosen = $bindable() }: { chosen: Element } = $props();

  const STEP = 360 / ELEMENT_ORDER.length;
  // Drawn for the element at the top, and turned for the others.
  const ARROWS = [
    {
      cycle: 'feeds',
      shaft: 'M13.5-35.5A38 38 0 0 1 27.2-26.6',
      head: 'M30-23.3l-5.4-1.3 4.4-3.8z',
      label: [25, -38],
    },
    { cycle: 'overcomes', shaft: 'M4.6-23.7L16.5 12.9', head: 'M18 17.4l-4.3-3.6 5.6-1.8z', label: [11, -4] },
  ] as const;

  const text = $derived(elementsText());
  const turn = (element: Element): number => STEP * ELEMENT_ORDER.indexOf(element);
</script>

<fieldset aria-label={battlePagesText().help.wheel}>
  <svg viewBox="-50 -50 100 100" aria-hidden="true">
    <circle r="38" class="disc" />
    {#each ELEMENT_ORDER as element (element)}
      {#each ARROWS as { cycle, shaft, head } (cycle)}
        <g class={[cycle, { faint: element !== chosen }]} transform="rotate({turn(element)})">
          <path class="shaft" d={shaft} /><path d={head} />
        </g>
      {/each}
    {/each}
    {#each ARROWS as { cycle, label } (cycle)}
      <g class={cycle} transform="rotate({turn(chosen)})translate({label})rotate({-turn(chosen)})">
        <circle r="4.5" /><text class="brush" y="2.2">{text.brush[cycle]}</text>
      </g>
    {/each}
  </svg>
  {#each ELEMENT_ORDER as element (element)}
    <label
      class={{ feeds: fedBy(chosen) === element, overcomes: overcomeBy(chosen) === element }}
      style:--turn="{turn(element)}deg"
    >
      <input type="radio" name="element" value={element} bind:group={chosen} />
      <Drawing svg={DRAWINGS[element]} size="66%" />
      {text.names[element]}
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    min-width: 0;
    padding: 0;
    border: 0;
    position: relative;
    width: min(100%, 400px, max(calc(100 * var(--vh)) - 110px, 260px));
    margin: auto;
    container-type: inline-size;
  }

  svg {
    display: block;
    overflow: visible;
    stroke-linejoin: round;
  }

  .feeds {
    --cycle: var(--good);
  }

  .overcomes {
    --cycle: var(--accent);
  }

  g {
    fill: var(--cycle);
    stroke: var(--cycle);
    transition: opacity var(--beat);
  }

  .disc {
    fill: var(--well);
  }

  .shaft {
    fill: none;
    stroke-width: 2.2;
  }

  .overcomes .shaft {
    stroke-dasharray: 3.4 1.8;
  }

  .faint {
    opacity: 0.45;
  }

  .faint .shaft {
    stroke-width: 1;
  }

  text {
    fill: var(--card);
    stroke: none;
    font-size: 7px;
    text-anchor: middle;
  }

  label {
    position: absolute;
    inset: 38%;
    display: flex;
    flex-direction: column;
    align-items: center;
    border: var(--outline);
    border-radius: 50%;
    background: var(--arena-light);
    color: var(--ink);
    font-size: 4cqw;
    font-weight: 700;
    line-height: 1;
    transform: rotate(var(--turn)) translateY(-38cqw) rotate(calc(-1 * var(--turn)));
  }

  label:is(.feeds, .overcomes) {
    outline: 3px solid var(--cycle);
  }

  label.overcomes {
    outline-style: dashed;
  }

  label:has(:checked) {
    background: var(--gold);
  }

  label:has(:focus-visible) {
    outline: 3px solid var(--focus);
    outline-offset: 2px;
  }

  input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    appearance: none;
    outline: 0;
    cursor: pointer;
  }
</style>
