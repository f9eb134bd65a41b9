import { SitewellError } from '../core/errors.js';
import type { Route } from '../core/http/message.js';
import { jsonReply, methodNotAllowed } from '../core/http/replies.js';
import { SIGNATURE_HEADER, SIGNATURE_TOLERANCE_SECONDS, TIMESTAMP_HEADER, verifyBody } from '../core/signature.js';

const MAX_BODY_BYTES = 16 * 1024;

/** The webhook that has the sources read again. The body is signed but never used, so a replay can only ask again. */
export function refreshRoute({ secret, refresh }: { secret: string; refresh(): void }): Route {
  return {
    path: '/api/refresh',
    async handle(request) {
      if (request.method !== 'POST') return methodNotAllowed('POST');
      if (!(await verifyBody(secret, await request.body(MAX_BODY_BYTES), request))) {
        throw new SitewellError('invalid_signature', {
          message: `The signature is missing, wrong or more than ${SIGNATURE_TOLERANCE_SECONDS} seconds old.`,
          recovery: `Send the Unix time as ${TIMESTAMP_HEADER}, and as ${SIGNATURE_HEADER} "sha256=" with the hex HMAC of "<time>.<body>".`,
          status: 403,
        });
      }
      refresh();
      return jsonReply({ status: 'accepted' }, 202, { 'cache-control': 'no-store' });
    },
  };
}
