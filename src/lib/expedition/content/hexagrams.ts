// The names of the trigrams and hexagrams. Both scripts are written out, as conversion gets 乾, 咸 and 复 wrong.
import type { Charm, Trigram } from '../rules/ruleset';

interface Name {
  name: string;
  traditional: string;
  pinyin: string;
}

export interface Hexagram extends Charm, Name {
  /** Its place in King Wen's order, from 1. */
  number: number;
  /** The name's meaning, in English. */
  meaning: string;
}

type Row = [
  above: Trigram,
  below: Trigram,
  name: string,
  traditional: string,
  pinyin: string,
  meaning: string,
];

const KING_WEN: Row[] = [
  ['heaven', 'heaven', '乾', '乾', 'Qián', 'The Creative'],
  ['earth', 'earth', '坤', '坤', 'Kūn', 'The Receptive'],
  ['water', 'thunder', '屯', '屯', 'Zhūn', 'Sprouting'],
  ['mountain', 'water', '蒙', '蒙', 'Méng', 'Youthful Folly'],
  ['water', 'heaven', '需', '需', 'Xū', 'Waiting'],
  ['heaven', 'water', '讼', '訟', 'Sòng', 'Conflict'],
  ['earth', 'water', '师', '師', 'Shī', 'The Army'],
  ['water', 'earth', '比', '比', 'Bǐ', 'Holding Together'],
  ['wind', 'heaven', '小畜', '小畜', 'Xiǎo Xù', 'Small Taming'],
  ['heaven', 'lake', '履', '履', 'Lǚ', 'Treading'],
  ['earth', 'heaven', '泰', '泰', 'Tài', 'Peace'],
  ['heaven', 'earth', '否', '否', 'Pǐ', 'Standstill'],
  ['heaven', 'fire', '同人', '同人', 'Tóng Rén', 'Fellowship'],
  ['fire', 'heaven', '大有', '大有', 'Dà Yǒu', 'Great Possession'],
  ['earth', 'mountain', '谦', '謙', 'Qiān', 'Modesty'],
  ['thunder', 'earth', '豫', '豫', 'Yù', 'Delight'],
  ['lake', 'thunder', '随', '隨', 'Suí', 'Following'],
  ['mountain', 'wind', '蛊', '蠱', 'Gǔ', 'Mending Decay'],
  ['earth', 'lake', '临', '臨', 'Lín', 'Approach'],
  ['wind', 'earth', '观', '觀', 'Guān', 'Watching'],
  ['fire', 'thunder', '噬嗑', '噬嗑', 'Shì Hé', 'Biting Through'],
  ['mountain', 'fire', '贲', '賁', 'Bì', 'Grace'],
  ['mountain', 'earth', '剥', '剝', 'Bō', 'Stripping Away'],
  ['earth', 'thunder', '复', '復', 'Fù', 'Return'],
  ['heaven', 'thunder', '无妄', '無妄', 'Wú Wàng', 'Innocence'],
  ['mountain', 'heaven', '大畜', '大畜', 'Dà Xù', 'Great Taming'],
  ['mountain', 'thunder', '颐', '頤', 'Yí', 'Nourishment'],
  ['lake', 'wind', '大过', '大過', 'Dà Guò', 'Great Excess'],
  ['water', 'water', '坎', '坎', 'Kǎn', 'The Abyss'],
  ['fire', 'fire', '离', '離', 'Lí', 'Radiance'],
  ['lake', 'mountain', '咸', '咸', 'Xián', 'Influence'],
  ['thunder', 'wind', '恒', '恆', 'Héng', 'Constancy'],
  ['heaven', 'mountain', '遁', '遯', 'Dùn', 'Retreat'],
  ['thunder', 'heaven', '大壮', '大壯', 'Dà Zhuàng', 'Great Strength'],
  ['fire', 'earth', '晋', '晉', 'Jìn', 'Progress'],
  ['earth', 'fire', '明夷', '明夷', 'Míng Yí', 'Dimmed Light'],
  ['wind', 'fire', '家人', '家人', 'Jiā Rén', 'The Family'],
  ['fire', 'lake', '睽', '睽', 'Kuí', 'Opposition'],
  ['water', 'mountain', '蹇', '蹇', 'Jiǎn', 'Hardship'],
  ['thunder', 'water', '解', '解', 'Xiè', 'Release'],
  ['mountain', 'lake', '损', '損', 'Sǔn', 'Decrease'],
  ['wind', 'thunder', '益', '益', 'Yì', 'Increase'],
  ['lake', 'heaven', '夬', '夬', 'Guài', 'Breakthrough'],
  ['heaven', 'wind', '姤', '姤', 'Gòu', 'Meeting'],
  ['lake', 'earth', '萃', '萃', 'Cuì', 'Gathering'],
  ['earth', 'wind', '升', '升', 'Shēng', 'Rising'],
  ['lake', 'water', '困', '困', 'Kùn', 'Confinement'],
  ['water', 'wind', '井', '井', 'Jǐng', 'The Well'],
  ['lake', 'fire', '革', '革', 'Gé', 'Revolution'],
  ['fire', 'wind', '鼎', '鼎', 'Dǐng', 'The Cauldron'],
  ['thunder', 'thunder', '震', '震', 'Zhèn', 'The Arousing'],
  ['mountain', 'mountain', '艮', '艮', 'Gèn', 'Keeping Still'],
  ['wind', 'mountain', '渐', '漸', 'Jiàn', 'Gradual Advance'],
  ['thunder', 'lake', '归妹', '歸妹', 'Guī Mèi', 'The Marrying Maiden'],
  ['thunder', 'fire', '丰', '豐', 'Fēng', 'Abundance'],
  ['fire', 'mountain', '旅', '旅', 'Lǚ', 'The Wanderer'],
  ['wind', 'wind', '巽', '巽', 'Xùn', 'The Gentle'],
  ['lake', 'lake', '兑', '兌', 'Duì', 'The Joyous'],
  ['wind', 'water', '涣', '渙', 'Huàn', 'Dispersion'],
  ['water', 'lake', '节', '節', 'Jié', 'Limits'],
  ['wind', 'lake', '中孚', '中孚', 'Zhōng Fú', 'Inner Truth'],
  ['thunder', 'mountain', '小过', '小過', 'Xiǎo Guò', 'Small Excess'],
  ['water', 'fire', '既济', '既濟', 'Jì Jì', 'Already Across'],
  ['fire', 'water', '未济', '未濟', 'Wèi Jì', 'Not Yet Across'],
];

export const HEXAGRAMS: readonly Hexagram[] = KING_WEN.map(
  ([above, below, name, traditional, pinyin, meaning], place) => ({
    number: place + 1,
    above,
    below,
    name,
    traditional,
    pinyin,
    meaning,
  }),
);

export const hexagramOf = ({ above, below }: Charm): Hexagram =>
  HEXAGRAMS.find((hexagram) => hexagram.above === above && hexagram.below === below)!;

/** A trigram has the name of the hexagram that doubles it. Its `lines` run from the bottom up, and 1 is unbroken. */
function sign(trigram: Trigram, symbol: string, lines: number[]): Name & { symbol: string; lines: number[] } {
  const { name, traditional, pinyin } = hexagramOf({ above: trigram, below: trigram });
  return { name, traditional, pinyin, symbol, lines };
}

export const TRIGRAM_SIGNS = {
  heaven: sign('heaven', '☰', [1, 1, 1]),
  earth: sign('earth', '☷', [0, 0, 0]),
  thunder: sign('thunder', '☳', [1, 0, 0]),
  wind: sign('wind', '☴', [0, 1, 1]),
  water: sign('water', '☵', [0, 1, 0]),
  fire: sign('fire', '☲', [1, 0, 1]),
  mountain: sign('mountain', '☶', [0, 0, 1]),
  lake: sign('lake', '☱', [1, 1, 0]),
};
