// Writes src/lib/i18n/zh-Hant/, which git ignores, from src/lib/i18n/zh/.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { toTraditional } from './traditional';

const FROM = 'src/lib/i18n/zh';
const TO = 'src/lib/i18n/zh-Hant';
const HEADER = '// Written by the build. Edit ../zh/, or the corrections in scripts/traditional.ts.\n';

rmSync(TO, { recursive: true, force: true });
mkdirSync(TO);
for (const file of readdirSync(FROM))
  writeFileSync(`${TO}/${file}`, HEADER + toTraditional(readFileSync(`${FROM}/${file}`, 'utf8')));
