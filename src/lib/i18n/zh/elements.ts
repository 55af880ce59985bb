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
  slows: '命中后使对手减速。',
  weakens: (names) => `命中后削弱${names.join('和')}。`,
} satisfies typeof en;
