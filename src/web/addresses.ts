import { randomBytes } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

// 32 marks that are hard to mistake for one another, since the players' address may be typed on a tablet.
const ALPHABET = 'abcdefghijkmnpqrstuvwxyz23456789';
const KEY_LENGTH = 16;

/** 80 random bits. */
export function secretKey(): string {
  return [...randomBytes(KEY_LENGTH)].map((byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

/** The hosts by which a server on `host` is reached, as an address writes them. The first works on this computer. */
export function hostsOf(host: string, interfaces = networkInterfaces): string[] {
  if (host !== '0.0.0.0' && host !== '::') return [isIPv6(host) ? `[${host}]` : host.toLowerCase()];
  const outward = Object.values(interfaces())
    .flat()
    .flatMap((found) => (found?.family === 'IPv4' && !found.internal ? found.address : []));
  return ['127.0.0.1', ...outward];
}

/** Whether a request names this server, and comes from no other site. It stops DNS rebinding. */
export function isOwnRequest(
  { host, origin }: IncomingHttpHeaders,
  hosts: readonly string[],
  port: number,
): boolean {
  const isOwnHost = [...hosts, 'localhost'].some(
    (name) => host === `${name}:${port}` || (port === 80 && host === name),
  );
  return isOwnHost && (origin === undefined || origin === `http://${host}`);
}
