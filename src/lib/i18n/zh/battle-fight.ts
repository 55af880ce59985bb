import type en from '../en/battle-fight';

export default {
  pause: '暂停',
  paused: '已暂停',
  skip: '跳过',
  skipToResult: '直接看结果',
  speed: '速度',
  numbers: '伤害数字',
  closeReplay: '关闭回放',
  seeMoment: '看那一刻',
  seconds: (seconds) => `${seconds} 秒`,
  brush: { goumang: '句芒', zhurong: '祝融', houtu: '后土', rushou: '蓐收', xuanming: '玄冥' },
  title: (name, power) => (power ? `绝技 · ${power}` : name),
  enters: (name) => `风云变色，${name}驾到！`,
  skipEntrance: '跳过登场',
  begun: '战鼓已响，且看胜负。',
  remarks: {
    overcome: {
      wood: '根深破土，木克土！',
      fire: '烈火熔金，火克金！',
      earth: '水来土掩，土克水！',
      metal: '利斧伐木，金克木！',
      water: '水到火熄，水克火！',
    },
    feed: {
      wood: '木生火，添柴火更旺。',
      fire: '火生土，余烬化沃土。',
      earth: '土生金，深山出真金。',
      metal: '金生水，寒锋凝清露。',
      water: '水生木，枯枝发新芽。',
    },
  },
  tips: {
    overcome: (from, to) => `瞧那红印：${from}克${to}，下手格外重。`,
    feed: (from, to) => `瞧那绿线：${from}生${to}，既疗伤，又添力。`,
  },
  power: (name, power) => `${name}要施展“${power}”了！`,
  rage: '久战不决，杀红了眼！伤不再愈，一招狠过一招。',
  endings: {
    easy: '鸣金收兵，这一仗实力悬殊。',
    hard: '鸣金收兵，尘埃落定。',
    narrow: '好险！胜负只在毫厘之间。',
    time: '天色已晚，余力多者得胜。',
    draw: '棋逢对手，不分高下。',
  },
  standing: (name, alive, percent) => `${name}还剩 ${alive} 个，生命 ${percent}%。`,
  failure: {
    title: '战斗中断了',
    cause: '浏览器半路歇了脚。进度都还在，重试就接着打。',
  },
  report: {
    health: (most) => `全军生命（最高 ${most}）`,
    course: (name, from, to) => `${name}上阵时生命 ${from}，收兵时还剩 ${to}。`,
    champion: (name) => `${name}头功`,
    dealt: '伤敌',
    taken: '受创',
  },
} satisfies typeof en;
