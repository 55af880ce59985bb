import type en from '../en/battle-pages';
import { grouped, percent } from '../numbers';

export default {
  brush: { levels: '地图', help: '玩法', story: '五行', feat: '奇' },
  start: {
    tagline: '五行生克，一物降一物',
    play: '出征',
    map: '地图',
    ways: '别的去处',
    resume: '继续',
    help: '玩法',
    story: '缘起',
    free: '自由对战',
    freeLocked: '先过头两关',
  },
  map: {
    stars: (all) => `星星（共 ${all} 颗）`,
    level: (id) => `第 ${id} 关`,
    easier: '较易',
    won: '本轮已胜',
    feat: (feat) => `已立奇功：${feat}`,
    underWay: '激战中',
    lastResult: (id) => `第 ${id} 关的上次战果`,
    winFirst: (id) => `先打赢第 ${id} 关`,
    clearFirst: (chapter) => `先通关“${chapter}”`,
    again: '重新开始',
    againTitle: (chapter) => `重打“${chapter}”？`,
    againMeans: (bagua) => `带上 ${grouped(bagua)} 八卦币，从本章头一关再出发。星星、印章和奇兵都还是你的。`,
    againDiscards: '眼下这一仗就此作罢。',
  },
  help: {
    wheel: '点一点，看生克',
    overcomes: (name, other, gives, takes) =>
      `${name}克${other}：打${other}一下顶 ${gives} 下，挨${other}的打只伤 ${percent(takes)}。`,
    feeds: (name, other, fed, onFeeder) =>
      `${name}生${other}：并肩而立，${other}边打边养伤，出手还重 ${percent(fed - 1)}。当心：敌方的${other}打${name}也重 ${percent(onFeeder - 1)}。`,
    topics: { steps: '三步打一仗', marks: '看懂战况', stakes: '八卦币与星星', terrain: '地形' },
    scenes: (n) => ({
      scout: ['一、观阵', '中线那头，打着蓝旗的便是对手。'],
      place: ['二、布阵', '先点将，再点它该站的地方。改了主意，拖走就是。'],
      fight: ['三、开战', '鼓声一响，就看它们的了。不凭运气，站到最后的为胜。'],
      overcome: ['相克', '跳出红色的“克”字：有人遇上克星了。'],
      feed: ['相生', '带“生”字的绿线：身边有同伴在生它。'],
      hinder: [
        '减速与削弱',
        `藤蔓缠脚，脚力只剩 ${percent(n.slowedSpeed)}；箭头向下，力气只剩 ${percent(n.weakenedHit)}。片刻即消。`,
      ],
      warning: ['地上的圈', '有一招就要落在这里。虚线的圈是对手画的。'],
      rage: ['狂暴', `打过 ${n.rageSeconds} 秒，双方都红了眼：伤不再好，下手越来越重。`],
      bagua: ['八卦币是本钱', `布阵不会花掉八卦币。首胜加 ${n.firstWin}，战败扣 ${n.loss}，扣光则本章重来。`],
      stars: ['以少胜多', `获胜得一星，用的八卦币越少星越多。每颗新星奖励 ${n.coinsPerStar} 金币。`],
      feat: ['立奇功', '照关卡出的难题取胜，地图上便盖一方你的印。'],
      rocks: ['山石', '上面不能布阵，双方都得绕着走。'],
      ground: [
        '地利',
        `站上自家的地盘，出手重 ${percent(n.favouredHit - 1)}，离开后还能保持 ${n.favourSeconds} 秒。`,
      ],
    }),
    specialists: '五路奇兵',
    guardians: '守护神',
    keyboard: '键盘操作',
    pause: '暂停',
    tipsReplayed: '下一场战斗会重新显示教学。',
  },
  story: {
    original: {
      sentences: [
        '五行：一曰水，二曰火，三曰木，四曰金，五曰土。',
        '水曰润下，火曰炎上，木曰曲直，金曰从革，土爰稼穑。',
        '润下作咸，炎上作苦，曲直作酸，从革作辛，稼穑作甘。',
      ],
      source: '《尚书·洪范》',
    },
    translation: [
      '五行，第一是水，第二是火，第三是木，第四是金，第五是土。',
      '水滋润万物，往低处流；火熊熊燃烧，往高处升；木能弯能直；金可熔可铸；土供人播种收获。',
      '润下的水生咸味，炎上的火生苦味，曲直的木生酸味，熔铸的金生辛味，土里的庄稼生甜味。',
    ],
    source: '《尚书·洪范》今译',
    natures: {
      water: ['润下', '咸'],
      fire: ['炎上', '苦'],
      wood: ['曲直', '酸'],
      metal: ['从革', '辛'],
      earth: ['稼穑', '甘'],
    },
    why: '五行为何而战',
    tale: [
      '从前五行轮流当值，四季转得稳稳当当。直到有人念起一卷古书——水逢人便说“一曰水”，土听了直嘀咕：“凭什么我排第五？”',
      '从此春不让夏，秋不让冬。五位守护神各据一方，都说自家天下第一。',
      '也有看不下去的。药童、爆竹、石狮、飞刃、浪头，都在半路上等着：堂堂正正赢它一场，它便跟你走。',
      '如今八卦在你手中，五行听你调遣。上路吧，让他们想起那个老道理：谁都有克星，谁也离不开谁。',
    ],
  },
} satisfies typeof en;
