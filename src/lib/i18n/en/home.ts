import { grouped } from '../numbers';

export default {
  brush: { mark: '合战', seal: '玩' },
  underMark: 'Hezhan',
  games: 'Games',
  village: 'Your village',
  play: 'Play',
  resume: 'Continue',
  merge: 'Match three',
  battle: 'Five elements',
  expedition: 'Merge and fight',
  firstGame: 'Match three, grow a village',
  best: (score: number): string => `Best ${grouped(score)}`,
  stars: (count: number, of: number): string => `${count} of ${of} stars`,
  hexagrams: (count: number): string => `${count} of 64 charms`,
  points: (score: number): string => `${grouped(score)} so far`,
  level: (level: number): string => `Level ${level}`,
  day: (day: number): string => `Day ${day}`,
  dailyBoard: 'Today’s board',
  dailyRun: 'Today’s run',
  daily: { unplayed: 'Waiting for you', underWay: 'Under way', over: 'Done' },
  streak: (days: number): string => `${days}-day streak`,
};
