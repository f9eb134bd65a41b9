import { createHash, hash } from 'node:crypto';
import {
  appendFileSync,
  closeSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { OwnerError } from '../../core/errors.js';
import { parentPath } from '../../core/paths.js';
import { LEDGER, readLedger } from '../../sources/folder/export-ledger.js';

const DRAFT = `${LEDGER}.tmp`;

function entry(path: string, digest: string): string {
  return `${digest} ${JSON.stringify(path)}\n`;
}

/**
 * A folder that sitewell shares with its owner. A file is sitewell's only while it holds what the ledger
 * says, and it enters the ledger before it appears, so an export that is cut short strands nothing.
 */
export class ExportFolder {
  readonly root: string;
  private readonly recorded: Map<string, string[]>;
  private readonly written = new Map<string, string>();
  private readonly found = new Map<string, string | undefined>();

  constructor(directory: string) {
    this.root = resolve(directory);
    this.recorded = readLedger(this.root);
  }

  get writtenCount(): number {
    return this.written.size;
  }

  /** Whether something is there that no export wrote, or that was edited since. */
  isOwners(path: string): boolean {
    const digest = this.written.has(path) ? undefined : this.digestAt(path);
    return digest !== undefined && !this.recorded.get(path)?.includes(digest);
  }

  holds(path: string, content: string): boolean {
    return this.digestAt(path) === hash('sha256', content);
  }

  /** A file whose content is the same is left alone, so that a deploy uploads only what changed. */
  write(path: string, chunks: Iterable<Uint8Array>): void {
    const file = this.locate(path);
    const draft = join(this.root, DRAFT);
    const running = createHash('sha256');
    mkdirSync(dirname(file), { recursive: true });
    const descriptor = openSync(draft, 'w');
    try {
      for (const chunk of chunks) {
        running.update(chunk);
        writeFileSync(descriptor, chunk);
      }
    } finally {
      closeSync(descriptor);
    }
    const digest = running.digest('hex');
    if (digest !== this.digestAt(path)) {
      appendFileSync(join(this.root, LEDGER), entry(path, digest));
      renameSync(draft, file);
    }
    this.written.set(path, digest);
  }

  /** Deletes what earlier exports wrote and this one did not. Gives the files that it spared because they were edited. */
  removeUnwritten(): string[] {
    const unwritten = [...this.recorded.keys()].filter((path) => !this.written.has(path));
    const edited = new Set(unwritten.filter((path) => this.isOwners(path)));
    const emptied = new Set<string>();
    for (const path of unwritten) {
      if (edited.has(path)) continue;
      rmSync(this.locate(path), { force: true });
      this.recorded.delete(path);
      for (let above = parentPath(path); above !== '/'; above = parentPath(above)) emptied.add(this.locate(above));
    }
    for (const folder of [...emptied].sort((a, b) => b.length - a.length)) {
      if (lstatSync(folder, { throwIfNoEntry: false })?.isDirectory() && readdirSync(folder).length === 0)
        rmdirSync(folder);
    }
    return [...edited];
  }

  /** Rewrites the ledger, which is deployed with the rest and so must not name a withdrawn page. */
  close(): void {
    if (this.written.size === 0) return;
    const kept = [...this.recorded].filter(([path]) => !this.written.has(path));
    const lines = [
      ...Array.from(this.written, ([path, digest]) => entry(path, digest)),
      ...kept.flatMap(([path, digests]) => digests.map((digest) => entry(path, digest))),
    ];
    writeFileSync(join(this.root, DRAFT), lines.join(''));
    renameSync(join(this.root, DRAFT), join(this.root, LEDGER));
  }

  private locate(path: string): string {
    if (!path.startsWith('/') || path.split(/[/\\]/).includes('..')) {
      throw new OwnerError(`${JSON.stringify(path)} lies outside ${this.root}, so the export stopped.`);
    }
    return join(this.root, path);
  }

  /** Undefined when nothing is there, and empty for a folder or a link. */
  private digestAt(path: string): string | undefined {
    if (!this.found.has(path)) this.found.set(path, this.measure(path));
    return this.found.get(path);
  }

  private measure(path: string): string | undefined {
    const file = this.locate(path);
    const stats = lstatSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) return stats && '';
    const content = readFileSync(file);
    const digest = hash('sha256', content);
    if (!content.includes('\r\n') || this.recorded.get(path)?.includes(digest)) return digest;
    // A checkout on Windows turns line ends into CRLF. That is no edit.
    return hash('sha256', Buffer.from(content.toString('latin1').replaceAll('\r\n', '\n'), 'latin1'));
  }
}
