import { createHash, randomUUID } from 'node:crypto';
import { mkdir, open, readFile, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { messageOf, OwnerError } from '../../core/errors.js';
import type { SiteFile } from '../../core/page.js';
import { verifiedImage } from '../../snapshot/checksum.js';
import { decodeImage, encodeImage } from '../../snapshot/image.js';

function sha256(bytes: Uint8Array): Uint8Array {
  return createHash('sha256').update(bytes).digest();
}

export async function readSnapshotFile(file: string): Promise<Uint8Array> {
  const bytes = await readFile(file).catch((error) => {
    throw new OwnerError(`${file} cannot be read: ${messageOf(error)}`);
  });
  return verifiedImage(new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length), file, sha256);
}

/** The file must stand alone, so assets go into it. Built HTML stays out: its pages are rendered from their documents. */
async function withFilesInside(image: Uint8Array): Promise<Uint8Array> {
  const parts = decodeImage(image);
  if (parts.files.length === 0) return image;
  const files: SiteFile[] = [];
  for (const { path, type, content } of parts.files) {
    if (type.startsWith('text/html')) continue;
    files.push({ path, type, content: typeof content === 'string' ? await readFile(content) : content });
  }
  return encodeImage({ ...parts, files });
}

/** Whoever opens `file` meanwhile finds the old one or the new one, whole. Returns its size. */
export async function writeSnapshotFile(file: string, built: Uint8Array): Promise<number> {
  const draft = join(dirname(file), `.${basename(file)}.${randomUUID()}`);
  try {
    const image = await withFilesInside(built);
    const checksum = sha256(image);
    await mkdir(dirname(file), { recursive: true });
    const handle = await open(draft, 'wx');
    try {
      await handle.writeFile(image);
      await handle.writeFile(checksum);
      await handle.sync();
    } finally {
      await handle.close();
    }
    await rename(draft, file);
    return image.length + checksum.length;
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw new OwnerError(`${file} cannot be written: ${messageOf(error)}`);
  }
}
