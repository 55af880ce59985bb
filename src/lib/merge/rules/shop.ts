/** What the shop sells, in the order of its shelf. Logs and links store an item's place in this list. */
export const SHOP_ITEMS = ['2', '3', 'b', 'r'] as const;
export type ShopItem = (typeof SHOP_ITEMS)[number];

/** In coins. The rules keep the stock; whoever holds the purse checks the price. */
export const PRICES: Readonly<Record<ShopItem, number>> = { 2: 10, 3: 25, b: 40, r: 80 };

/** What the shop holds at the start of each game. */
export const STOCK: Readonly<Record<ShopItem, number>> = { 2: 5, 3: 3, b: 2, r: 1 };
