export default {
  title: 'Menu',
  resume: 'Keep playing',
  rules: 'How to play',
  lastResult: 'Last result',
  leave: 'Leave',
  keys: 'Keys',
  move: 'Move',
  place: 'Place',
};
