<!-- @component One of a few options, as wooden tags that hang from a cord. The chosen one is gilded. -->
<script lang="ts" generics="Value extends string">
  import '$lib/ui/covering-input.css';
  import Drawing from '$lib/ui/Drawing.svelte';

  interface Props {
    label: string;
    /** A `figure` is a drawing that stands on the tag. */
    options: readonly { value: Value; label: string; figure?: string }[];
    value: Value;
    onchange: (value: Value) => void;
  }
  let { label, options, value, onchange }: Props = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label} class={{ corded: !options[0].figure }}>
  {#each options as option (option.value)}
    <label>
      <input
        class="covering"
        type="radio"
        {name}
        checked={option.value === value}
        onchange={() => onchange(option.value)}
      />
      {#if option.figure}<Drawing svg={option.figure} size="min(13vw, 8 * var(--vh), 60px)" />{/if}
      <b>{option.label}</b>
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 3px;
    justify-content: center;
  }

  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    align-content: end;
    justify-items: center;
    min-width: var(--touch);
    min-height: var(--touch);
    border-radius: var(--radius-small);
  }

  label > :global(.drawing) {
    margin-bottom: -5px;
    filter: var(--art-edge);
    transform-origin: bottom;
    transition: scale var(--quick);
    pointer-events: none;
  }

  b {
    width: 100%;
    padding: 2px 2px 4px;
    border: 2px solid var(--line);
    border-radius: 6px;
    background: var(--wood);
    box-shadow: inset 0 -3px 0 #00000033;
    color: var(--on-pigment);
    font-size: 0.8em;
    line-height: 1.2;
    text-align: center;
  }

  .corded {
    column-gap: var(--space-2);
    padding-inline: var(--space-3);
    background: linear-gradient(var(--vermilion) 0 0) top / 100% 3px no-repeat;
  }

  .corded label {
    --string: linear-gradient(var(--vermilion) 0 0);
    padding-top: 10px;
    background:
      var(--string) 20% 0 / 2px 12px no-repeat,
      var(--string) 80% 0 / 2px 12px no-repeat;
  }

  .corded b {
    padding-block: 6px 8px;
    font-size: 0.95em;
  }

  :checked ~ b {
    background: var(--gold);
    color: var(--ink);
  }

  :checked ~ :global(.drawing) {
    scale: 1.2;
  }
</style>
