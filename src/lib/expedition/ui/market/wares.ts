// Each ware's drawing, name and line.
import { marketText } from '$lib/i18n/expedition-market';
import { unitOf, type Run, type Ware } from '../../rules';
import bag from '../art/bag.svg?raw';
import lantern from '../art/lantern.svg?raw';
import shoe from '../art/shoe.svg?raw';
import { trigramArt } from '../charms/trigram-art';
import { pieceName, trigramName } from '../names';
import { pieceArt } from '../piece-art';

type Named = Pick<Run, 'ruleset'>;

const GOODS = { thin: bag, step: shoe, lantern };

export function wareArt(named: Named, ware: Ware): string {
  if (ware.type === 'trigram') return trigramArt(ware.trigram);
  if (ware.type === 'spirit') return pieceArt(named, unitOf(ware.element, 1));
  if (ware.type === 'ready') return pieceArt(named, ware.unit);
  return ware.type === 'rainbow' ? pieceArt(named, ware.type) : GOODS[ware.type];
}

export function wareName(named: Named, ware: Ware): string {
  if (ware.type === 'trigram') return trigramName(ware.trigram);
  if (ware.type === 'spirit') return pieceName(named, unitOf(ware.element, 1));
  if (ware.type === 'ready') return pieceName(named, ware.unit);
  return ware.type === 'rainbow' ? pieceName(named, ware.type) : marketText().goods[ware.type];
}
