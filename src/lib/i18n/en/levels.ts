interface PowerNumbers {
  every: number;
  amount: number;
}

export default {
  chapters: {
    1: { name: 'First Steps', story: 'Five elements, two cycles, one stone stage.' },
    2: { name: 'The Eastern Woods', story: 'Spring has come, and the forest will not stop growing.' },
    3: { name: 'The Southern Blaze', story: 'High summer, and every spark wants a fight.' },
    4: { name: 'The Middle Lands', story: 'The hills have stood up to bar the road.' },
    5: { name: 'The Western Blades', story: 'The autumn wind has an edge to it.' },
    6: { name: 'The Northern Deep', story: 'Winter waits where all the rivers end.' },
  },
  levels: {
    1: { name: 'Spark and Steel', story: 'Water puts out fire, and fire melts metal.' },
    2: { name: 'The Mixed Host', story: 'They feed one another. Bring friends who do the same.' },
    3: { name: 'The Thicket', story: 'Many saplings, and nothing they fear like an axe.' },
    4: { name: 'Fire in the Trees', story: 'Fire chases wood. Offer it some, with water waiting.' },
    5: { name: 'The Old Mine', story: 'The grove is theirs, but the ore is yours. Stand on it.' },
    6: { name: 'Lord of Spring', story: 'What stands by Goumang grows back. Wait far off: he is slow.' },
    7: { name: 'Wildfire', story: 'They come fast. Wait by the spring and let them.' },
    8: { name: 'Kindling', story: 'Wood keeps these flames fed. Stand far back, and they will outrun it.' },
    9: { name: 'Two Furnaces', story: 'Two camps, far apart. Put out one before the other arrives.' },
    10: { name: 'Lord of Summer', story: 'Zhurong drops fire on crowds. Come at him from all sides.' },
    11: { name: 'The Rampart', story: 'Roots crack walls, and a little water makes them stronger.' },
    12: { name: 'The Narrow Pass', story: 'The gap lets few through at a time. Wait well behind it.' },
    13: { name: 'Buried Treasure', story: 'Metal hides behind the earth. Go round the side.' },
    14: { name: 'Queen of the Earth', story: 'Houtu shakes all who come close. Long arms stay safe.' },
    15: { name: 'The Forge', story: 'A hundred blades, one furnace. Light it.' },
    16: { name: 'The Escort', story: 'Metal guards water. Send the right foe to each.' },
    17: { name: 'The Pincer', story: 'They close from both sides. Break one jaw first.' },
    18: { name: 'Lord of Autumn', story: 'Rushou’s axe finds the farthest. Leave something cheap behind.' },
    19: { name: 'The Flood', story: 'Earth dams water, and fire bakes the dam hard.' },
    20: { name: 'The Will-o’-the-Wisp', story: 'Water chases fire. Lead it past your banks.' },
    21: { name: 'The Full Circle', story: 'All five, each feeding the next. Break one link.' },
    22: { name: 'Lord of Winter', story: 'Xuanming freezes the unfed. Leave nobody out in the cold.' },
  },
  guardians: {
    goumang: {
      name: 'Goumang',
      power: 'Spring’s Return',
      describes: ({ every, amount }: PowerNumbers): string =>
        `Every ${every} seconds, until the rage, he heals each ally near him by ${amount}.`,
    },
    zhurong: {
      name: 'Zhurong',
      power: 'Skyfire',
      describes: ({ every, amount }: PowerNumbers): string =>
        `Every ${every} seconds he marks your thickest crowd, then burns all inside the mark for ${amount}.`,
    },
    houtu: {
      name: 'Houtu',
      power: 'Earthquake',
      describes: ({ every, amount }: PowerNumbers): string =>
        `Every ${every} seconds she hits all who stand close for ${amount} and throws them back.`,
    },
    rushou: {
      name: 'Rushou',
      power: 'Autumn Axe',
      describes: ({ every, amount }: PowerNumbers): string =>
        `Every ${every} seconds he throws his axe at your farthest unit, for ${amount}.`,
    },
    xuanming: {
      name: 'Xuanming',
      power: 'Deep Frost',
      describes: ({ every, amount }: PowerNumbers): string =>
        `Every ${every} seconds he freezes nearby unfed foes for ${amount} seconds.`,
    },
  },
};
