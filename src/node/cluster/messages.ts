import type { Project } from '../config.js';
import type { Address } from '../http/listener.js';

/** The key `front` keeps these apart from the messages that share the channel. */
export type ToWorker =
  { front: 'start'; project: Project; address: Address } | { front: 'swap'; image: Uint8Array } | { front: 'stop' };

export type FromWorker =
  | { front: 'loaded' | 'swapped' | 'refresh' }
  | { front: 'listening'; url: string }
  | { front: 'warn' | 'failed'; message: string };
