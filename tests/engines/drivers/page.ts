/** A driver over a browser of Playwright's or Puppeteer's, whose pages agree on all that is used here. */
export const pageDriver = async (browser, page) => ({
  version: await browser.version(),
  goto: (url) => page.goto(url),
  reload: () => page.reload(),
  evaluate: (fn, value) => page.evaluate(fn, value),
  click: ({ x, y }) => page.mouse.click(x, y),
  screenshot: () => page.screenshot(),
  close: () => browser.close(),
});
