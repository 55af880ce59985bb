// npm runs this after `npm install`, before `npm pack`, and when the package is installed from git.
import { existsSync } from 'node:fs';
import { installPackages, run } from './run.js';

// A global install from git leaves out the build tools.
if (!existsSync('node_modules/vite')) installPackages();
run('npm run build');
