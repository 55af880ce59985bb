export default {
  /** The same characters in every language: they are the game's emblems. */
  brush: { wood: '木', fire: '火', earth: '土', metal: '金', water: '水', overcomes: '克', feeds: '生' },
  names: { wood: 'Wood', fire: 'Fire', earth: 'Earth', metal: 'Metal', water: 'Water' },
  bagua: 'Bagua',
  figures: { health: 'Health', hit: 'Attack', range: 'Range', speed: 'Speed' },
  overcomes: (name: string): string => `Overcomes ${name}`,
  feeds: (name: string): string => `Feeds ${name}`,
  hunts: (name: string): string => `Hunts ${name}.`,
  guards: (name: string): string => `Guards allied ${name}.`,
  slows: 'Slows what it hits.',
  weakens: (names: string[]): string => `Weakens ${names.join(' and ')}.`,
};
