import { LIMITS } from '../../../protocol/keepsake-page.ts';

/** Sharp in print at the width of a postcard. */
const LONGEST_SIDE_PX = 1400;
const FORMATS = ['jpeg', 'png', 'webp'];

/** The picture alone, upright and small. It is drawn afresh, so no place, date or camera comes with it. */
export async function cleanPhoto(bytes: ArrayBuffer): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  const photo = sharp(bytes, { autoOrient: true, limitInputPixels: LIMITS.photoPixels });
  const { format } = await photo.metadata();
  if (!FORMATS.includes(format)) throw new Error(`A photo cannot be ${format}.`);
  return photo
    .resize(LONGEST_SIDE_PX, LONGEST_SIDE_PX, { fit: 'inside', withoutEnlargement: true })
    .webp()
    .toBuffer();
}
