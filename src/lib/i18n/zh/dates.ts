import type en from '../en/dates';

export default {
  month: (month) => `${month}月`,
  day: (month, date) => `${month}月${date}日`,
} satisfies typeof en;
