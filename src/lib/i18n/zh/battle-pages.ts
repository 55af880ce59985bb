import type en from '../en/battle-pages';
import { grouped } from '../numbers';

export default {
  brush: { levels: '关卡', help: '玩法', story: '五行' },
  start: {
    tagline: '五行生克，一物降一物',
    play: '开始游戏',
    levels: '关卡选择',
    resume: '回到战斗',
    help: '玩法介绍',
    story: '游戏背景',
    free: '自由对战',
    freeLocked: '打赢第 1、2 关解锁',
  },
  map: {
    stars: (all) => `星星（共 ${all} 颗）`,
    level: (id) => `第 ${id} 关`,
    easier: '较易',
    won: '本轮已胜',
    underWay: '激战中',
    lastResult: (id) => `第 ${id} 关的上次战果`,
    winFirst: (id) => `先打赢第 ${id} 关`,
    clearFirst: (chapter) => `先通关“${chapter}”`,
    again: '重新开始',
    againTitle: (chapter) => `重打“${chapter}”？`,
    againMeans: (bagua) => `本章八卦币恢复为 ${grouped(bagua)}，关卡要重新打过。星星和已解锁的内容都会保留。`,
    againDiscards: '正在进行的战斗将作废。',
  },
  help: {
    wheel: '点一点，看生克',
    overcomes: (name, other, gives, takes) =>
      `${name}克${other}：对${other}伤害 ×${gives}，受${other}伤害 ×${takes}。`,
    feeds: (name, other, fed, onFeeder) =>
      `${name}生${other}：身边己方的${other}伤害 ×${fed}，还会回血；但敌方的${other}对${name}伤害 ×${onFeeder}。`,
    topics: { steps: '三步打一仗', marks: '看懂战况', stakes: '八卦币与星星', terrain: '地形' },
    scenes: (n) => ({
      scout: ['一、观阵', '敌军在中线上方，脚下是虚线圈。'],
      place: ['二、布阵', '点一个元素，再点自己的半场。拖动可以换位置。'],
      fight: ['三、开战', '双方自动交战，不靠运气，站到最后的一方获胜。'],
      overcome: ['相克', '带“克”字的大数字：打中了它所克的元素。'],
      feed: ['相生', '带“生”字的绿线：身边有同伴在生它。'],
      hinder: [
        '减速与削弱',
        `藤蔓缠脚，速度 ×${n.slowedSpeed}；箭头向下，伤害 ×${n.weakenedHit}。片刻即消。`,
      ],
      rage: ['狂暴', `开战 ${n.rageSeconds} 秒后不再回血，伤害越来越高。`],
      bagua: ['八卦币是本钱', `布阵不会花掉八卦币。首胜加 ${n.firstWin}，战败扣 ${n.loss}，扣光则本章重来。`],
      stars: ['以少胜多', `获胜得一星，用的八卦币越少星越多。每颗新星奖励 ${n.coinsPerStar} 金币。`],
      rocks: ['山石', '上面不能布阵，双方都得绕着走。'],
      ground: ['地利', `同属性的元素站上去伤害 ×${n.favouredHit}，离开后还能保持 ${n.favourSeconds} 秒。`],
    }),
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
      '如今八卦在你手中，五行听你调遣。上擂台去，让他们想起那个老道理：谁都有克星，谁也离不开谁。',
    ],
  },
} satisfies typeof en;
