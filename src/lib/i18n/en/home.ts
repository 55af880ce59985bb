import { grouped } from '../numbers';

export default {
  brush: { mark: '合战', seal: '玩' },
  underMark: 'Hezhan',
  merge: 'Match three, grow a village',
  battle: 'Five elements, one arena',
  best: (score: number): string => `Best ${grouped(score)}`,
  pieces: 'Pieces made',
  stars: 'Stars',
};
