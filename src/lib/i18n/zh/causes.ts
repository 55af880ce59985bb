import type en from '../en/causes';

export default {
  their: (kind) => `对方的${kind}`,
  parts: { little: '少许', fifth: '两成', quarter: '两三成', third: '三成多', half: '一半', most: '大半' },
  causes: {
    blasted: {
      cause: ({ who, part }) => `${who}专打人堆，炸掉了我军${part}生命。`,
      hint: () => '站开些，一次最多让它炸到一两个。',
    },
    smitten: {
      cause: ({ who, part }) => `${who}连出绝招，打掉了我军${part}生命。`,
      hint: () => '看准记号落在哪里，那里放个结实的、便宜的，或者干脆空着。',
    },
    burnt: {
      cause: ({ part }) => `余烬烧掉了我军${part}生命。`,
      hint: () => '余烬只有火踩得。绕过去，或者退远些等他们过来。',
    },
    ambushed: {
      cause: ({ who }) => `${who}扑进后排，没人救得及。`,
      hint: () => '它专扑最远的。让结实的殿后，同伴别离远。',
    },
    outhealed: {
      cause: ({ who, part }) => `我军打出的伤，被${who}治好了${part}。`,
      hint: () => '先拿下治伤的，或者合力一个一个打。',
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
      cause: ({ element }) => `对方的${element}正好撞上了它克的。`,
      hint: ({ element }) => `拿克${element}的去迎它，怕${element}的躲远些。`,
    },
    unfed: {
      cause: () => '对方彼此相生，我军却各打各的。',
      hint: () => '让每个都挨着生它的那一行。',
    },
    piecemeal: {
      cause: ({ part }) => `前面已经倒下，后面还有${part}人马没出手。`,
      hint: () => '站成一线，一起接敌。',
    },
    outnumbered: {
      cause: () => '对方的兵力是我军的两倍还多。',
      hint: () => '多带些人马。',
    },
    outfought: {
      cause: ({ who, victim, part }) =>
        victim
          ? `${who}先打倒了我军的${victim}，阵脚就此乱了。`
          : `我军没能耗过对方，对方最后还剩${part}生命。`,
      hint: ({ victim, element }) =>
        victim
          ? `让${victim}往后站，或挨着生它的同伴，再多带些克${element}的。`
          : '多带些克得住对面的，各自挨着生它的同伴。',
    },
  },
} satisfies typeof en;
