export const WECHAT =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Mobile/15E148 MicroMessenger/8.0.50 Language/zh_CN';

/** Takes away what WeChat's browser may lack. Use it with the user agent above. */
export const becomeWeChat = (page) =>
  page.addInitScript(() => {
    for (const name of ['serviceWorker', 'share', 'canShare', 'clipboard']) delete Navigator.prototype[name];
  });
