import { whenIdle } from './later';

interface Loading<Module> {
  value?: Module;
  failed: boolean;
}

/** Fetches code that the first paint can do without, once it is `needed`. Call it while a component starts. */
export function loadWhen<Module>(needed: () => unknown, load: () => Promise<Module>): Loading<Module> {
  const loading = $state<Loading<Module>>({ failed: false });
  $effect(() => {
    if (loading.value || !needed()) return;
    whenIdle(() =>
      load().then(
        (module) => (loading.value = module),
        () => (loading.failed = true),
      ),
    );
  });
  return loading;
}
