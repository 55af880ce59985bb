import type en from '../en/levels';

export default {
  chapters: {
    1: { name: '初入五行', story: '五行生克，擂台上见分晓。' },
    2: { name: '东方青林', story: '春风一到，草木疯长。' },
    3: { name: '南方炎山', story: '盛夏时节，一点火星就能燎原。' },
    4: { name: '中央厚土', story: '群山起身，拦住了去路。' },
    5: { name: '西方金戈', story: '秋风过处，尽是刀兵。' },
    6: { name: '北方寒渊', story: '百川尽头，寒冬已等候多时。' },
  },
  levels: {
    1: { name: '初试锋芒', story: '水能灭火，火能熔金。' },
    2: { name: '同气连枝', story: '对手彼此相生，你也别单打独斗。' },
    3: { name: '披荆斩棘', story: '小树再多，也怕斧头。' },
    4: { name: '引火出林', story: '火爱追木。拿木作饵，让水等着。' },
    5: { name: '深山古矿', story: '林子归他们，矿脉归你，站上去。' },
    6: { name: '春神句芒', story: '句芒身边，枯木逢春。他走得慢，退远些打。' },
    7: { name: '野火燎原', story: '火来得快，守着泉眼等它。' },
    8: { name: '釜底抽薪', story: '火靠木养。退远些，火就把木甩在身后了。' },
    9: { name: '各个击破', story: '两座火炉隔得远，先灭一座。' },
    10: { name: '火神祝融', story: '天火专烧人多处，散开了围上去。' },
    11: { name: '破土而出', story: '树根能裂墙，浇点水更有劲。' },
    12: { name: '一夫当关', story: '山口窄，一次过不了几个。退后等着。' },
    13: { name: '土里藏金', story: '金躲在土后面，从侧面绕过去。' },
    14: { name: '地母后土', story: '近身必遭地动，手长的才站得稳。' },
    15: { name: '百炼成钢', story: '刀剑再多，一炉火就够。' },
    16: { name: '金水相依', story: '金护着水，得各找各的克星。' },
    17: { name: '左右夹击', story: '两路包抄，先断它一路。' },
    18: { name: '秋神蓐收', story: '飞斧专砍最远的，留个便宜的殿后。' },
    19: { name: '水来土掩', story: '土能挡水，火一烤，堤更牢。' },
    20: { name: '引水入瓮', story: '水爱追火，引它从堤前过。' },
    21: { name: '生生不息', story: '五行俱全，环环相生。断它一环。' },
    22: { name: '冬神玄冥', story: '无人相生就会冻住，一个也别落下。' },
  },
  guardians: {
    goumang: {
      name: '句芒',
      power: '回春',
      describes: ({ every, amount }) => `每 ${every} 秒为身边的同伴各回复 ${amount} 点生命，狂暴后失效。`,
    },
    zhurong: {
      name: '祝融',
      power: '天火',
      describes: ({ every, amount }) => `每 ${every} 秒圈定你最密集的地方，圈内各受 ${amount} 点伤害。`,
    },
    houtu: {
      name: '后土',
      power: '地动',
      describes: ({ every, amount }) => `每 ${every} 秒震退近身的对手，各造成 ${amount} 点伤害。`,
    },
    rushou: {
      name: '蓐收',
      power: '飞斧',
      describes: ({ every, amount }) => `每 ${every} 秒向离他最远的对手掷斧，造成 ${amount} 点伤害。`,
    },
    xuanming: {
      name: '玄冥',
      power: '冰封',
      describes: ({ every, amount }) => `每 ${every} 秒冰封一次：附近无人相生的对手冻住 ${amount} 秒。`,
    },
  },
} satisfies typeof en;
