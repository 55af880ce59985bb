import type en from '../en/elements';

const names = { wood: '木', fire: '火', earth: '土', metal: '金', water: '水' };

export default {
  brush: { ...names, overcomes: '克', feeds: '生' },
  names,
  bagua: '八卦',
  figures: { health: '生命', hit: '攻击', range: '射程', speed: '速度' },
  overcomes: (name) => `克${name}`,
  feeds: (name) => `生${name}`,
  hunts: (name) => `优先攻击${name}。`,
  guards: (name) => `护卫己方的${name}。`,
  kinds: {
    goumang: '句芒',
    zhurong: '祝融',
    houtu: '后土',
    rushou: '蓐收',
    xuanming: '玄冥',
    herbalist: '药童',
    firecracker: '爆竹',
    lion: '石狮',
    blade: '飞刃',
    wave: '浪头',
  },
  roles: {
    herbalist: '守在阵后，谁伤得重就救谁。',
    firecracker: '哪里扎堆，就往哪里炸。',
    lion: '引敌来攻，重击也伤不了它几分。',
    blade: '飞身越阵，直取最远的对手。',
    wave: '一浪冲散敌阵，教它们无从相生。',
  },
  features: {
    thicket: {
      name: '荆棘',
      line: ({ spares }) => `荆棘绊脚，只有${spares}来去自如。`,
      describes: ({ speed }) => `其余的速度只剩 ${speed}%。`,
    },
    embers: {
      name: '余烬',
      line: ({ spares }) => `余烬灼人，只有${spares}不怕。`,
      describes: ({ burn }) => `其余的每秒损失 ${burn} 点生命。`,
    },
    terrace: {
      name: '高台',
      line: () => '布在高台上的会据台而守，不易受伤。',
      describes: ({ range, taken }) => `台上射程加 ${range}，所受伤害少 ${100 - taken}%。`,
    },
    ice: {
      name: '冰面',
      line: ({ spares }) => `冰上脚滑手软，只有${spares}站得稳。`,
      describes: ({ hit }) => `其余的攻击减弱 ${100 - hit}%。`,
    },
  },
  cliffs: { name: '险道', line: '两边无路可走，一次过不了几个。' },
  abilities: {
    slow: { name: '减速', describes: () => '命中后使对手减速。' },
    weaken: { name: '削弱', describes: ({ only }) => `命中后削弱${only.join('和')}。` },
    renewal: {
      name: '回春',
      describes: ({ every, amount }) => `每 ${every} 秒为身边的同伴各回复 ${amount} 点生命，久战则失效。`,
    },
    skyfire: {
      name: '天火',
      describes: ({ every, amount }) => `每 ${every} 秒圈定你最密集的地方，圈内各受 ${amount} 点伤害。`,
    },
    quake: {
      name: '地动',
      describes: ({ every, amount }) => `每 ${every} 秒震退近身的对手，各造成 ${amount} 点伤害。`,
    },
    axe: {
      name: '飞斧',
      describes: ({ every, amount }) => `每 ${every} 秒向离他最远的对手掷斧，造成 ${amount} 点伤害。`,
    },
    frost: {
      name: '冰封',
      describes: ({ every, amount }) => `每 ${every} 秒冰封一次：附近无人相生的对手冻住 ${amount} 秒。`,
    },
    remedy: {
      name: '施药',
      describes: ({ every, amount }) =>
        `每 ${every} 秒为附近伤得最重的同伴回复 ${amount} 点生命，久战则失效。`,
    },
    blast: {
      name: '炸响',
      describes: ({ every, amount }) => `每 ${every} 秒圈定对手最密集的地方，圈内各受 ${amount} 点伤害。`,
    },
    roar: {
      name: '狮吼',
      describes: ({ every, amount }) => `每 ${every} 秒大吼一声，引得近处的对手围攻它 ${amount} 秒。`,
    },
    leap: {
      name: '飞袭',
      describes: ({ every, amount }) => `开战 ${every} 秒后扑向最远的对手，造成 ${amount} 点伤害，只此一次。`,
    },
    surge: {
      name: '掀浪',
      describes: ({ every, amount }) =>
        `每 ${every} 秒冲开目标周围的对手，各造成 ${amount} 点伤害，并暂时打断相生。`,
    },
  },
} satisfies typeof en;
