<!-- @component One of a few options, as a row of radio buttons. -->
<script lang="ts" generics="Value extends string | number">
  import './covering-input.css';
  interface Props {
    label: string;
    options: readonly { value: Value; label: string }[];
    value: Value;
    onchange: (value: Value) => void;
    hideLabel?: boolean;
  }
  let { label, options, value, onchange, hideLabel = false }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class={{ unseen: hideLabel }}>{label}</legend>
  <div>
    {#each options as option (option.value)}
      <label>
        <input
          class="covering"
          type="radio"
          {name}
          checked={option.value === value}
          onchange={() => onchange(option.value)}
        />
        {option.label}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0 0 var(--space-1);
    font-weight: 600;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    border: var(--outline);
    border-radius: var(--radius);
    background: var(--well);
  }

  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-content: center;
    min-width: var(--touch);
    min-height: var(--touch);
    padding: 0 var(--space-2);
    border-radius: calc(var(--radius) - 2px);
    font-weight: 600;
    text-align: center;
  }

  label:has(:checked) {
    background: var(--gold);
    box-shadow:
      0 0 0 2px var(--line),
      inset 0 -4px 0 var(--gold-shade);
    color: var(--ink);
  }
</style>
