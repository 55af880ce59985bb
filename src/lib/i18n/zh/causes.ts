import type en from '../en/causes';

export default {
  their: (kind) => `对方的${kind}`,
  parts: { little: '少许', fifth: '两成', quarter: '两三成', third: '三成多', half: '一半', most: '大半' },
  causes: {
    blasted: {
      cause: ({ who, part }) => `${who}专打人堆，炸掉了我军${part}生命。`,
      hint: () => '站开些，或者抢先打掉扔的那个。',
    },
    smitten: {
      cause: ({ who, part }) => `${who}连出绝招，打掉了我军${part}生命。`,
      hint: () => '看准记号落在哪里，那里放个结实的、便宜的，或者干脆空着。',
    },
    burnt: {
      cause: ({ part }) => `我军踩进余烬，烧掉了${part}生命。`,
      hint: () => '余烬只有火踩得。绕过去，或者用走得慢的木和土，从最后排出发。',
    },
    ambushed: {
      cause: ({ who }) => `${who}扑进后排，没人救得及。`,
      hint: () => '它专扑最远的。让结实的殿后，同伴别离远。',
    },
    outhealed: {
      cause: ({ who, part }) => `我军打出的伤，被${who}治好了${part}。`,
      hint: ({ isGuardian, element, counter }) =>
        isGuardian
          ? '他只治得了身边的。退远些，等跑得快的自己送上门。'
          : `要打得比治得快：聚在一处，用${counter}克他们的${element}。`,
    },
    lured: {
      cause: ({ who, part }) => `我军的攻击，被${who}引走了${part}。`,
      hint: () => '重击对它没用。多带些出手轻的，或者在吼声之外打。',
    },
    swept: {
      cause: ({ who }) => `${who}冲散了阵形，相生断了。`,
      hint: () => '分成几小队，或者带上不靠相生也能打的。',
    },
    frozen: {
      cause: ({ who, part }) => `我军有${part}时间被${who}冻着。`,
      hint: () => '有人相生就冻不住。每个身边都配一个生它的。',
    },
    countered: {
      cause: ({ element, prey }) => `${element}克${prey}，我军的${prey}正撞在对方的${element}上。`,
      hint: ({ element, prey, counter }) => `让${counter}去迎${element}，${prey}躲远些。`,
    },
    unanswered: {
      cause: ({ element }) => `对方的${element}伤人最多，我军却缺少克它的。`,
      hint: ({ element, counter }) => `${counter}克${element}，多带些${counter}。`,
    },
    unfed: {
      cause: () => '对方彼此相生，我军却各打各的。',
      hint: () => '让每个都挨着生它的元素。',
    },
    piecemeal: {
      cause: ({ part }) => `前面已经倒下，后面还有${part}人马没出手。`,
      hint: () => '站拢些，一起接敌。',
    },
    divided: {
      cause: ({ part }) => `兵分两处，这边倒下时，${part}人马还在远处缠斗。`,
      hint: () => '让大家往一处去。摆阵时，箭头指着它先打谁。',
    },
    outnumbered: {
      cause: () => '对方的兵力是我军的两倍还多。',
      hint: () => '多带些人马。',
    },
    outfought: {
      cause: ({ isBlamed, element, part }) =>
        isBlamed
          ? `对方的${element}伤人最多，打到最后，他们还剩${part}生命。`
          : `我军没能耗过对方，对方最后还剩${part}生命。`,
      hint: ({ isBlamed, element, counter, feeder }) =>
        isBlamed
          ? `让${counter}去迎${element}，旁边放上${feeder}来生它。`
          : '多带些克得住对面的，各自挨着生它的同伴。',
    },
  },
} satisfies typeof en;
