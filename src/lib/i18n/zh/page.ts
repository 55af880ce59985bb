import type en from '../en/page';

export default {
  tooOld: '这个浏览器太旧，玩不了合战。请先升级，或换一个浏览器打开。',
  notLoaded: '合战没能加载完整。请检查网络，再点这里重试。',
  preview: {
    name: '三款指尖小游戏，没网也能玩。',
    merge: '三个凑一起，小草变天宫。',
    battle: '排兵布阵，看五行相生相克。',
    expedition: '合兵成阵，一路征战。十二天，三盏灯。',
  },
} satisfies typeof en;
