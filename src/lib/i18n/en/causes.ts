interface CauseFacts {
  /** The foe to blame, if any is, ready to open a sentence. */
  who: string;
  isBlamed: boolean;
  isGuardian: boolean;
  /** In lower case: their element, the one that it overcomes, the one that overcomes it, and that one's feeder. */
  element: string;
  prey: string;
  counter: string;
  feeder: string;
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
      () => 'Spread out, or stand where you reach the thrower first.',
    ),
    smitten: told(
      ({ who, part }) => `${who} struck with a power that took ${part} of your army’s health.`,
      () => 'Watch where the mark falls. Put someone sturdy or cheap there, or no one.',
    ),
    burnt: told(
      ({ part }) => `Your army stood in the embers, and lost ${part} of its health.`,
      () => 'Only fire is safe there. Go round, or start far back with slow wood and earth.',
    ),
    ambushed: told(
      ({ who }) => `${who} leapt on your back line, and no one saved it.`,
      () => 'The leap finds whoever is farthest. Put someone sturdy there, with friends close by.',
    ),
    outhealed: told(
      ({ who, part }) => `${who} healed ${part} of the harm you did, so they outlasted you.`,
      ({ isGuardian, element, counter }) =>
        isGuardian
          ? 'Only those close by are healed. Start far back, and let the fast ones come alone.'
          : `Hit faster than it heals: bunch up, and bring ${counter} for their ${element}.`,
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
      ({ element, prey }) => `Their ${element} overcomes ${prey}, and cut yours down.`,
      ({ element, prey, counter }) =>
        `Meet their ${element} with ${counter}, and keep your ${prey} away from it.`,
    ),
    unanswered: told(
      ({ element }) => `Their ${element} did the most harm, and you brought too little that overcomes it.`,
      ({ element, counter }) => `Bring more ${counter}: it overcomes ${element}.`,
    ),
    unfed: told(
      () => 'They fed one another, and your army fought hungry.',
      () => 'Stand each unit beside the element that feeds it.',
    ),
    piecemeal: told(
      ({ part }) => `Your first unit fell before ${part} of your army had struck a blow.`,
      () => 'Stand closer together, so that everyone arrives at once.',
    ),
    divided: told(
      ({ part }) => `Your army split: ${part} of it was fighting far away when the first fell.`,
      () => 'Send them all one way. While you place a unit, its arrow shows where it will go.',
    ),
    outnumbered: told(
      () => 'They were more than twice as strong as the army you brought.',
      () => 'Bring a larger army.',
    ),
    outfought: told(
      ({ isBlamed, element, part }) =>
        isBlamed
          ? `Their ${element} did the most harm, and they won with ${part} of their health left.`
          : `They wore you down, and ended with ${part} of their health.`,
      ({ isBlamed, element, counter, feeder }) =>
        isBlamed
          ? `Face their ${element} with ${counter}, and stand ${feeder} beside it to feed it.`
          : 'Bring more that overcomes them, and stand each beside its feeder.',
    ),
  },
};
