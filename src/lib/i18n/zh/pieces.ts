import type en from '../en/pieces';

const brush = {
  2: '草丛',
  3: '树',
  4: '小屋',
  5: '宅院',
  6: '楼阁',
  7: '宫殿',
  8: '天宫',
  s: '祠堂',
  t: '庙',
  l: '招财猫',
};

export default {
  brush,
  name: { ...brush, 1: '小草', c: '猫', g: '墓', x: '石头', b: '炸弹', r: '彩虹', '.': '空' },
  plate: '盘子',
  cell: (row, column) => `第${row}行第${column}列`,
  mode: { classic: '经典', endless: '无尽', daily: '每日一局', cats: '猫咪', practice: '练习' },
} satisfies typeof en;
