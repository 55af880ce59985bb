<!-- @component For an unexpected error. It is bare, and leaves by a full load: what broke may be anything. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { address } from '$lib/platform/address';
</script>

<main class="card stack">
  <p>{appText().unexpected}</p>
  <a href={address('/')} rel="external">{appText().home}</a>
</main>

<style>
  main {
    max-width: 18rem;
    margin: auto;
    text-align: center;
  }

  a {
    padding: var(--space-3);
    color: inherit;
    font-weight: 700;
  }
</style>
