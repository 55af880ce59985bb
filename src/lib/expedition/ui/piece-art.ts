import { drawingOf } from '$lib/battle/stage/drawings';
import { kindFor, type Piece, type Start } from '../rules';
import rainbow from './art/rainbow.svg?raw';

/** A piece's SVG markup, in a box of 64. */
export const pieceArt = (named: Pick<Start, 'ruleset'>, piece: Piece): string =>
  piece === 'rainbow' ? rainbow : drawingOf(kindFor(named, piece));
