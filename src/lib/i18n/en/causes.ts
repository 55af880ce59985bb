interface CauseFacts {
  /** The foe to blame, ready to open a sentence, and the name of its element. */
  who: string;
  element: string;
  /** The name of the unit that this foe felled first. */
  victim?: string;
  /** The cause's share, in words. */
  part: string;
}

type Line = (facts: CauseFacts) => string;

const told = (cause: Line, hint: Line): { cause: Line; hint: Line } => ({ cause, hint });

export default {
  their: (kind: string): string => `Their ${kind.toLowerCase()}`,
  parts: {
    little: 'a little',
    fifth: 'a fifth',
    quarter: 'a quarter',
    third: 'a third',
    half: 'half',
    most: 'most',
  },
  causes: {
    blasted: told(
      ({ who, part }) => `${who} hit your crowd for ${part} of its health.`,
      () => 'Stand further apart, so that one blast catches one or two.',
    ),
    smitten: told(
      ({ who, part }) => `${who} struck with a power that took ${part} of your army’s health.`,
      () => 'Watch where the mark falls. Put someone sturdy or cheap there, or no one.',
    ),
    burnt: told(
      ({ part }) => `The embers burnt away ${part} of your army’s health.`,
      () => 'Only fire can stand on embers. Go round, or wait well back and let them cross.',
    ),
    ambushed: told(
      ({ who }) => `${who} leapt on your back line, and no one saved it.`,
      () => 'The leap finds whoever is farthest. Put someone sturdy there, with friends close by.',
    ),
    outhealed: told(
      ({ who, part }) => `${who} healed ${part} of the harm you did.`,
      () => 'Reach the healer first, or strike together so that one foe falls at a time.',
    ),
    lured: told(
      ({ who, part }) => `${who} drew ${part} of your blows onto itself.`,
      () => 'Heavy blows are wasted on it. Bring many light ones, or strike from beyond its roar.',
    ),
    swept: told(
      ({ who }) => `${who} swept your ranks apart from those who fed them.`,
      () => 'Stand in small groups, or bring those who fight well unfed.',
    ),
    frozen: told(
      ({ who, part }) => `${who} kept your army frozen for ${part} of the fight.`,
      () => 'The fed do not freeze. Give everyone a feeder close by.',
    ),
    countered: told(
      ({ element }) => `Their ${element.toLowerCase()} met the very element that it overcomes.`,
      ({ element }) => `Face their ${element.toLowerCase()} with what overcomes it, and keep its prey away.`,
    ),
    unfed: told(
      () => 'They fed one another, and your army fought hungry.',
      () => 'Stand each unit beside the element that feeds it.',
    ),
    piecemeal: told(
      ({ part }) => `Your first unit fell before ${part} of your army had struck a blow.`,
      () => 'Stand in one line, so that everyone arrives together.',
    ),
    outnumbered: told(
      () => 'They were more than twice as strong as the army you brought.',
      () => 'Bring a larger army.',
    ),
    outfought: told(
      ({ who, victim, part }) =>
        victim
          ? `${who} brought down your ${victim.toLowerCase()} first, and opened a gap.`
          : `They wore you down, and ended with ${part} of their health.`,
      ({ victim, element }) =>
        victim
          ? `Stand your ${victim.toLowerCase()} further back, or beside its feeder. Bring more that overcomes ${element.toLowerCase()}.`
          : 'Bring more that overcomes them, and stand each beside its feeder.',
    ),
  },
};
