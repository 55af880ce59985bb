<!-- @component A start screen's one big button, with a signboard hung under it that says where it leads. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import playIcon from './icons/play.svg?raw';

  interface Props {
    href: string;
    label: string;
    onclick?: () => void;
    testid?: string;
    /** The signboard's words. */
    children: Snippet;
  }
  let { href, label, onclick, testid, children }: Props = $props();

  const id = $props.id();
</script>

<div data-testid="way-in">
  <Button look="primary" icon={playIcon} {href} {onclick} data-testid={testid} aria-describedby={id}>
    {label}
  </Button>
  <p class="signboard" {id}>{@render children()}</p>
</div>

<style>
  div {
    display: grid;
    justify-items: center;
  }

  div > :global(.button) {
    z-index: 1;
    width: min(100%, 17rem);
    font-size: 1.4rem;
  }

  p {
    --text-soft: var(--on-pigment);
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    align-items: center;
    justify-content: center;
    margin-top: -3px;
    font-size: 0.8rem;
    text-align: center;
  }

  p > :global(b) {
    color: var(--gold);
  }
</style>
