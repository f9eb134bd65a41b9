import { hash } from 'node:crypto';

/** By Node, so that it checks the product's own. */
export const sha256 = (content: string | Uint8Array) => hash('sha256', content);
