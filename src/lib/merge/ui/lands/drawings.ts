// Importing this adds the lands' pieces to `DRAWINGS`. They come late, so that the classic board does not wait for them.
import { DRAWINGS } from '../drawings';
import bamboo from './art/bamboo.svg?raw';
import chest from './art/chest.svg?raw';
import crag from './art/crag.svg?raw';
import granary from './art/granary.svg?raw';
import lanternTower from './art/lantern-tower.svg?raw';
import monkeyMountain from './art/monkey-mountain.svg?raw';
import monkey from './art/monkey.svg?raw';
import moonBridge from './art/moon-bridge.svg?raw';
import pandaLodge from './art/panda-lodge.svg?raw';
import peachTree from './art/peach-tree.svg?raw';
import peach from './art/peach.svg?raw';
import shoot from './art/shoot.svg?raw';
import stiltHouse from './art/stilt-house.svg?raw';
import thicket from './art/thicket.svg?raw';

Object.assign(DRAWINGS, {
  d: shoot,
  e: bamboo,
  f: thicket,
  i: stiltHouse,
  j: pandaLodge,
  n: lanternTower,
  k: crag,
  q: chest,
  u: granary,
  m: monkey,
  p: peach,
  o: peachTree,
  v: monkeyMountain,
  z: moonBridge,
});
