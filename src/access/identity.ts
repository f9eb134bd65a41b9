import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes, randomBytes } from '@noble/hashes/utils.js';
import { calculateJwkThumbprint, createLocalJWKSet, type JSONWebKeySet, type JWK, jwtVerify, SignJWT } from 'jose';
import { LRUCache } from 'lru-cache';
import { sha256Hex } from '../core/hash.js';
import { toUtf8 } from '../core/text.js';
import { SCOPE, TOKEN_SECONDS } from './oauth-terms.js';

const MAX_VERIFIED = 2000;
/** PKCS #8 around a bare P-256 scalar. The platform works out the public point. */
const PKCS8_PREFIX = '3041020100301306072a8648ce3d020106082a8648ce3d030107042730250201010420';

export interface Grant {
  clientId: string;
  issuer: string;
  audience: string;
  /** In epoch milliseconds. */
  expiresAt: number;
}

/** Clients and tokens. Everything derives from the server's secret, so nothing is stored and replicas agree. */
export interface Identity {
  jwks: JSONWebKeySet;
  register(contacts: readonly string[]): Promise<{ id: string; secret: string }>;
  authenticate(id: string, secret: string): Promise<boolean>;
  issue(grant: Omit<Grant, 'expiresAt'>): Promise<string>;
  /** Undefined unless this server signed it and it is still valid. The caller checks issuer and audience. */
  verify(token: string): Promise<Grant | undefined>;
}

function derive(secret: string, purpose: string): Uint8Array<ArrayBuffer> {
  return new Uint8Array(hkdf(sha256, toUtf8(secret), undefined, toUtf8(`sitewell ${purpose}`), 32));
}

async function signingKey(secret: string, name: string): Promise<{ privateKey: CryptoKey; jwk: JWK }> {
  const der = new Uint8Array(concatBytes(hexToBytes(PKCS8_PREFIX), derive(secret, `token key ${name}`)));
  const privateKey = await crypto.subtle.importKey('pkcs8', der, { name: 'ECDSA', namedCurve: 'P-256' }, true, [
    'sign',
  ]);
  const { x, y } = await crypto.subtle.exportKey('jwk', privateKey);
  const point = { kty: 'EC', crv: 'P-256', x, y };
  return { privateKey, jwk: { ...point, kid: await calculateJwkThumbprint(point), alg: 'ES256', use: 'sig' } };
}

/** The id ends in a digest of the contacts, so the owner can check a claim against it without any record. */
function newClientId(contacts: readonly string[]): string {
  const nonce = bytesToHex(randomBytes(12));
  return `${nonce}-${sha256Hex([nonce, ...contacts].join(' ')).slice(0, 24)}`;
}

/** The first of `keyNames` signs. */
export async function createIdentity(secret: string, keyNames: readonly string[]): Promise<Identity> {
  const keys = await Promise.all([...new Set(keyNames)].map((name) => signingKey(secret, name)));
  const [current] = keys;
  if (!current) throw new Error('Identity needs a key.');
  const jwks = { keys: keys.map(({ jwk }) => jwk) };
  const keySet = createLocalJWKSet(jwks);
  const hmac = { name: 'HMAC', hash: 'SHA-256' };
  const clientKey = await crypto.subtle.importKey('raw', derive(secret, 'clients'), hmac, false, ['sign', 'verify']);
  // Checking a signature costs several calls' worth of CPU, so each token is checked once.
  const verified = new LRUCache<string, Grant>({ max: MAX_VERIFIED });

  async function check(token: string): Promise<Grant | undefined> {
    // Base64 leaves four bits of a signature's last character unused. A token that differs there is altered too.
    if (!/[AQgw]$/.test(token)) return undefined;
    const rules = { algorithms: ['ES256'], typ: 'at+jwt', requiredClaims: ['exp', 'iss', 'aud', 'client_id'] };
    const claims = (await jwtVerify(token, keySet, rules).catch(() => undefined))?.payload;
    if (claims?.scope !== SCOPE) return undefined;
    const grant = {
      clientId: String(claims.client_id),
      issuer: String(claims.iss),
      audience: String(claims.aud),
      expiresAt: Number(claims.exp) * 1000,
    };
    verified.set(token, grant);
    return grant;
  }

  return {
    jwks,
    async register(contacts) {
      const id = newClientId(contacts);
      const mac = await crypto.subtle.sign(hmac, clientKey, new TextEncoder().encode(id));
      return { id, secret: `sws_${bytesToHex(new Uint8Array(mac))}` };
    },
    async authenticate(id, clientSecret) {
      if (!/^sws_[0-9a-f]{64}$/.test(clientSecret)) return false;
      const mac = new Uint8Array(hexToBytes(clientSecret.slice(4)));
      return crypto.subtle.verify(hmac, clientKey, mac, new TextEncoder().encode(id));
    },
    issue({ clientId, issuer, audience }) {
      const now = Math.floor(Date.now() / 1000);
      const claims = { iss: issuer, aud: audience, sub: clientId, client_id: clientId, scope: SCOPE };
      return new SignJWT({ ...claims, iat: now, exp: now + TOKEN_SECONDS, jti: crypto.randomUUID() })
        .setProtectedHeader({ alg: 'ES256', typ: 'at+jwt', kid: current.jwk.kid })
        .sign(current.privateKey);
    },
    async verify(token) {
      const grant = verified.get(token) ?? (await check(token));
      return grant && grant.expiresAt > Date.now() ? grant : undefined;
    },
  };
}
