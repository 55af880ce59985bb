import { parseArgs } from 'node:util';

export const HELP = `Serves Hezhan, two touch games in one offline web app.

Usage: hezhan [--port <number>] [--host <address>]

  --port <number>    The port to listen on (default 4173; 0 picks a free one)
  --host <address>   The address to listen on (default 127.0.0.1, this machine only)
  -h, --help         Show this help
  -v, --version      Show the version`;

/**
 * @param {string[]} args
 * @returns {{ port: number, host: string, help: boolean, version: boolean }}
 * @throws {Error} With a message for the user.
 */
export function readOptions(args) {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string', default: '4173' },
      host: { type: 'string', default: '127.0.0.1' },
      help: { type: 'boolean', short: 'h', default: false },
      version: { type: 'boolean', short: 'v', default: false },
    },
  });
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65535) {
    throw new Error(`--port must be a whole number from 0 to 65535, not "${values.port}".`);
  }
  // Node would take an empty host to mean every interface.
  if (values.host.trim() === '') throw new Error('--host needs an address, such as 127.0.0.1.');
  return { ...values, port: Number(values.port) };
}

/**
 * @param {NodeJS.ErrnoException} error
 * @param {{ port: number, host: string }} options
 * @returns {string} Why listening failed, and what to do.
 */
export function explainListenError(error, { port, host }) {
  if (error.code === 'EADDRINUSE') return `Port ${port} is already in use. Choose another with --port.`;
  if (error.code === 'EACCES') return `Port ${port} needs more rights. Choose one above 1023 with --port.`;
  if (['EADDRNOTAVAIL', 'ENOTFOUND', 'EAI_AGAIN'].includes(error.code ?? '')) {
    return `"${host}" is not an address of this machine. Check --host.`;
  }
  return error.message;
}
