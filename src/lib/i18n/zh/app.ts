import type en from '../en/app';

export default {
  brush: { name: '合战', merge: '求合体', battle: '元素战争', expedition: '远征', problem: '此路不通' },
  back: '返回',
  home: '回首页',
  close: '关闭',
  more: '更多',
  cancel: '取消',
  retry: '重试',
  coins: '金币',
  settings: '设置',
  music: '音乐',
  effects: '音效',
  vibration: '振动',
  skipLessons: '跳过教学',
  replayLessons: '重看教学',
  stars: (count) => `${count} 星，满分 3 星`,
  notFound: (path) => `没有“${path}”这个页面。`,
  unexpected: '这个画面出了点差错，已保存的进度不受影响。',
  notSaving: '进度没有保存',
} satisfies typeof en;
