import bagua from './art/bagua.svg?raw';
import earth from './art/earth.svg?raw';
import fire from './art/fire.svg?raw';
import goumang from './art/goumang.svg?raw';
import houtu from './art/houtu.svg?raw';
import metal from './art/metal.svg?raw';
import rock from './art/rock.svg?raw';
import rushou from './art/rushou.svg?raw';
import water from './art/water.svg?raw';
import wood from './art/wood.svg?raw';
import xuanming from './art/xuanming.svg?raw';
import zhurong from './art/zhurong.svg?raw';

/** The SVG markup of all that Element War draws, by name. A unit's feet are at y = 57 of 64. */
export const DRAWINGS = {
  metal,
  wood,
  water,
  fire,
  earth,
  goumang,
  zhurong,
  houtu,
  rushou,
  xuanming,
  rock,
  bagua,
};
