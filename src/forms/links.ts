import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { SitewellError } from '../core/errors.js';
import { sha256Hex } from '../core/hash.js';
import { toUtf8 } from '../core/text.js';

const LINK_SECONDS = 300;

/** Download links. They hold all that is needed to check them, and nothing about the person. */
export interface Links {
  sign(slug: string): { token: string; expiresAt: number };
  /** The slug that a token was made for. Throws 403 when it was altered or has expired. */
  open(token: string): string;
}

export function createLinks(secret: string): Links {
  function tokenOf(slug: string, expires: string): string {
    const mac = hmac(sha256, toUtf8(secret), toUtf8(`sitewell download link\n${slug}\n${expires}`));
    return `${slug}.${expires}.${bytesToHex(mac)}`;
  }

  function refusal(code: string, message: string): SitewellError {
    const recovery = 'Send the form again, with the same key and data, to get a new link.';
    return new SitewellError(code, { message, recovery, status: 403 });
  }

  return {
    sign(slug) {
      const expiresAt = Date.now() + LINK_SECONDS * 1000;
      return { token: tokenOf(slug, String(expiresAt)), expiresAt };
    },
    open(token) {
      const [slug = '', expires = ''] = token.split('.');
      // Digests are compared, so the time taken says nothing about the right token.
      if (sha256Hex(token) !== sha256Hex(tokenOf(slug, expires))) {
        throw refusal('invalid_link', 'This download link is not valid.');
      }
      if (Date.now() >= Number(expires)) throw refusal('link_expired', 'This download link has expired.');
      return slug;
    },
  };
}
