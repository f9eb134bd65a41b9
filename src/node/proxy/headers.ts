import type { IncomingMessage, OutgoingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import { sha256Hex } from '../../core/hash.js';
import { parseWebUrl } from '../../core/paths.js';

/** RFC 9110 §7.6.1, and `expect`, which this server has answered already. */
const HOP_BY_HOP = ['connection', 'keep-alive', 'proxy-connection', 'te', 'trailer', 'transfer-encoding', 'upgrade'];

/** An origin trusts these from its proxy, so a visitor must not be able to set them. */
const FORWARDING = /^(?:forwarded|x-real-ip|x-forwarded-.*|proxy-authorization|expect)$/;

/** Which name the origin is asked for: its own, or the public one. */
export type HostChoice = 'origin' | 'public';

export interface Translator {
  isLoop(request: IncomingMessage): boolean;
  toOrigin(request: IncomingMessage): OutgoingHttpHeaders;
  toVisitor(reply: IncomingMessage): OutgoingHttpHeaders;
}

export function bareHostname({ hostname }: URL): string {
  return hostname.replace(/^\[|\]$/g, '');
}

/** A domain name selects a virtual host. An address or a one-word name is a backend, which knows the public name. */
function usualHost(origin: URL): HostChoice {
  return isIP(bareHostname(origin)) || !origin.hostname.includes('.') ? 'public' : 'origin';
}

function endToEnd(message: IncomingMessage): OutgoingHttpHeaders {
  const headers: OutgoingHttpHeaders = { ...message.headers };
  const named = message.headers.connection?.toLowerCase().split(',') ?? [];
  for (const name of [...HOP_BY_HOP, ...named]) {
    // Without its length, a body would be read as the next request.
    if (name.trim() !== 'content-length') delete headers[name.trim()];
  }
  return headers;
}

export function appendHeader(headers: OutgoingHttpHeaders, name: string, value: string): void {
  const present = String(headers[name] ?? '');
  const isListed =
    name === 'vary' && present.split(',').some((item) => item.trim().toLowerCase() === value.toLowerCase());
  if (!isListed) headers[name] = present ? `${present}, ${value}` : value;
}

function isInDomain(hostname: string, domain: string): boolean {
  return `.${hostname}`.endsWith(`.${domain.toLowerCase()}`);
}

/** Rewrites headers between the visitor's view of the site and the origin's. */
export function createTranslator(origin: URL, publicUrl: string, host: HostChoice = usualHost(origin)): Translator {
  const outside = new URL(publicUrl);
  const prefix = publicUrl.slice(outside.origin.length);
  // RFC 8586. Replicas derive the same name, so a loop through any of them is seen.
  const loopName = `sitewell-${sha256Hex(`${origin.origin} ${publicUrl}`).slice(0, 12)}`;

  /** Origins build redirects from their own name or the public one, and often with their own scheme and port. */
  function isOwn(url: URL): boolean {
    const isOwnName = url.hostname === origin.hostname || url.hostname === outside.hostname;
    const isOwnPort = url.port === origin.port || url.host === outside.host;
    return isOwnName && isOwnPort;
  }

  function publicLocation(location: string): string {
    if (/^\/(?![/\\])/.test(location)) return prefix + location;
    const absolute = location.startsWith('//') ? origin.protocol + location : location;
    const url = parseWebUrl(absolute);
    if (!url || !isOwn(url) || url.origin === outside.origin) return location;
    // Cut from the text, since parsing would encode the header's bytes a second time.
    return publicUrl + absolute.replace(/^[a-z]+:\/\/[^/?#]*/i, '');
  }

  /** A browser drops a cookie whose `Domain` does not cover the public name. */
  function publicCookie(cookie: string): string {
    return cookie.replace(/;\s*domain=\.?([^;\s]*)/i, (attribute, domain: string) =>
      isInDomain(origin.hostname, domain) && !isInDomain(outside.hostname, domain) ? '' : attribute,
    );
  }

  return {
    isLoop: (request) => request.headers['cdn-loop']?.includes(loopName) ?? false,

    toOrigin(request) {
      const headers = endToEnd(request);
      for (const name of Object.keys(headers)) if (FORWARDING.test(name)) delete headers[name];
      const peer = (request.socket.remoteAddress ?? 'unknown').replace(/^::ffff:/, '');
      headers['x-forwarded-for'] = [request.headers['x-forwarded-for'] ?? [], peer].flat().join(', ');
      headers['x-forwarded-host'] = outside.host;
      headers['x-forwarded-proto'] = outside.protocol.slice(0, -1);
      headers['x-forwarded-port'] = outside.port || (outside.protocol === 'https:' ? '443' : '80');
      if (prefix) headers['x-forwarded-prefix'] = prefix;
      appendHeader(headers, 'cdn-loop', loopName);
      if (request.headers['transfer-encoding']) headers['transfer-encoding'] = 'chunked';
      headers.host = host === 'public' ? outside.host : origin.host;
      if (host === 'origin') {
        // Checks against forged requests compare these with `Host`. Those of other sites stay as they are.
        const { origin: from, referer } = request.headers;
        if (from === outside.origin) headers.origin = origin.origin;
        if (referer?.startsWith(`${publicUrl}/`)) headers.referer = origin.origin + referer.slice(publicUrl.length);
      }
      return headers;
    },

    toVisitor(reply) {
      const headers = endToEnd(reply);
      const { location, refresh, 'content-location': contentLocation, 'set-cookie': cookies } = reply.headers;
      if (location) headers.location = publicLocation(location);
      if (contentLocation) headers['content-location'] = publicLocation(contentLocation);
      if (refresh) headers.refresh = String(refresh).replace(/(?<=url=['"]?)[^'"]+/i, publicLocation);
      if (cookies) headers['set-cookie'] = cookies.map(publicCookie);
      // It offers other ports of the origin, which the public name does not have.
      delete headers['alt-svc'];
      return headers;
    },
  };
}
