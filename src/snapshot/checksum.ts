import { OwnerError } from '../core/errors.js';
import { isImage } from './image.js';

const CHECKSUM_BYTES = 32;

/** The image in a snapshot file, which ends with the image's SHA-256. `name` is what a message calls the file. */
export async function verifiedImage(
  file: Uint8Array,
  name: string,
  sha256: (bytes: Uint8Array) => Uint8Array | Promise<Uint8Array>,
): Promise<Uint8Array> {
  if (!isImage(file)) {
    throw new OwnerError(
      `${name} is not a snapshot file. Give a folder, a URL, or a file from \`sitewell build --out\`.`,
    );
  }
  const image = file.subarray(0, -CHECKSUM_BYTES);
  const checksum = await sha256(image);
  if (checksum.some((byte, at) => byte !== file[image.length + at])) {
    throw new OwnerError(`${name} is damaged or incomplete: its checksum does not match. Build or copy it again.`);
  }
  return image;
}
