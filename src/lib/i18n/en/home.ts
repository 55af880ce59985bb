import { grouped } from '../numbers';

export default {
  brush: { mark: '合战', seal: '玩' },
  underMark: 'Hezhan',
  merge: 'Match three, grow a village',
  battle: 'Place your army, watch it fight',
  best: (score: number): string => `Best ${grouped(score)}`,
  pieces: 'Pieces made',
  stars: 'Stars',
};
