import { createSiteServer, scopeOf } from '../../../scripts/serve/server.js';

/** Serves a build on the loopback address: on a free port, or on `port` to stand in for an earlier server. */
export async function serveSite(folder = 'build', port = 0) {
  const server = createSiteServer(folder);
  await new Promise((resolve) => server.listen(port, '127.0.0.1', resolve));
  return {
    port: server.address().port,
    url: `http://127.0.0.1:${server.address().port}${scopeOf(folder)}`,
    stop: () =>
      new Promise((resolve) => {
        server.close(resolve);
        server.closeAllConnections();
      }),
  };
}
