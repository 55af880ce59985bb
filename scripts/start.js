import { installPackages, run } from './run.js';

installPackages();
run('npm run build');
await import('./serve/hezhan.js');
