// Monuments are earned by feats in the games, which the village does not know: it only keeps a place for each.
import type { Spots } from './buildings';

export interface Monument {
  /** A key of `MONUMENT_SITES`. */
  id: string;
  name: string;
  /** What earns it, in a line. */
  feat: string;
  earned: boolean;
  /** Its SVG markup, which may arrive late. */
  drawing?: string;
  /** Where it may be earned. */
  href: string;
}

/** `size` is in the scene's units. */
export const MONUMENT_SITES: Record<string, Spots & { size: number }> = {
  goumang: { wide: [110, 126], tall: [56, 178], size: 64 },
  zhurong: { wide: [305, 110], tall: [148, 144], size: 64 },
  houtu: { wide: [520, 88], tall: [240, 114], size: 64 },
  rushou: { wide: [725, 110], tall: [332, 144], size: 64 },
  xuanming: { wide: [930, 126], tall: [424, 178], size: 64 },
  palace: { wide: [520, 232], tall: [190, 296], size: 92 },
  streak: { wide: [508, 322], tall: [168, 624], size: 72 },
  bamboo: { wide: [716, 348], tall: [434, 660], size: 68 },
  fair: { wide: [298, 482], tall: [46, 922], size: 68 },
  terraces: { wide: [172, 246], tall: [160, 410], size: 68 },
  pass: { wide: [850, 230], tall: [420, 292], size: 78 },
  lake: { wide: [850, 456], tall: [410, 924], size: 78 },
};
