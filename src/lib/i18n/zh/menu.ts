import type en from '../en/menu';

export default {
  title: '菜单',
  resume: '继续',
  rules: '玩法',
  lastResult: '上一局',
  leave: '离开',
  keys: '按键',
  move: '移动',
  place: '放下',
} satisfies typeof en;
