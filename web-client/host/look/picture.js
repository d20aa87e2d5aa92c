// Turns the file that a host picks into a PNG that the server accepts. Drawing it afresh also drops its metadata.
import { el } from '../../app/dom.js';
import { t } from '../../app/text.js';

/** These two are the server's limits. */
const LONGEST_SIDE = 640;
const MOST_PNG_BYTES = 96 * 1024;

/** These two admit a phone's photo, and refuse what could exhaust a phone's memory when it is decoded. */
const MOST_FILE_MEGABYTES = 20;
const MOST_MEGAPIXELS = 52;

/** How each kind of file begins. A file's name and type can be wrong, so only its bytes are trusted. */
const SIGNATURES = {
  'image/png': /^\x89PNG/,
  'image/jpeg': /^\xff\xd8\xff/,
  'image/webp': /^RIFF.{4}WEBP/s,
  'image/gif': /^GIF8[79]a/,
};

export const PICTURE_TYPES = Object.keys(SIGNATURES);

/** @type {(key: import('../../app/text.js').Key, values?: Record<string, number>) => never} */
function refuse(key, values) {
  throw new RangeError(t(key, values));
}

/** @param {Blob} file */
async function typeOf(file) {
  const bytes = await file
    .slice(0, 1024)
    .arrayBuffer()
    .catch(() => refuse('picture.unreadable'));
  const start = String.fromCharCode(...new Uint8Array(bytes));
  const [type] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start)) ?? [];
  return type ?? refuse(/<svg\b/i.test(start) || file.type === 'image/svg+xml' ? 'picture.svg' : 'picture.otherType');
}

/**
 * The content security policy admits `data:` pictures and not `blob:` ones.
 * @type {(file: Blob) => Promise<string>}
 */
const addressOf = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new RangeError(t('picture.unreadable')));
    reader.readAsDataURL(file);
  });

/**
 * Loading finds a picture's size. Browsers decode its pixels only when it is drawn.
 * @type {(address: string) => Promise<HTMLImageElement>}
 */
const loadImage = (address) =>
  new Promise((resolve, reject) => {
    const image = el('img', { src: address });
    image.onload = () => resolve(image);
    image.onerror = () => reject(new RangeError(t('picture.damaged')));
  });

/** @type {(image: HTMLImageElement, scale: number) => string} */
function drawAsPng(image, scale) {
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) => Math.round(side * scale) || 1);
  const canvas = Object.assign(el('canvas'), { width, height });
  const context = canvas.getContext('2d') ?? refuse('picture.unreadable');
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  if (!context.getImageData(0, 0, width, height).data.some(Boolean)) refuse('picture.blank');
  return canvas.toDataURL('image/png').split(',')[1];
}

/**
 * Gives the PNG in base64. Throws a `RangeError`, with a message for the host, if the file cannot be used.
 * @param {Blob} file
 */
export async function pngFrom(file) {
  if (file.size === 0) refuse('picture.empty');
  if (file.size > MOST_FILE_MEGABYTES * 1e6) refuse('picture.tooManyBytes', { most: MOST_FILE_MEGABYTES });
  const image = await loadImage(await addressOf(file.slice(0, file.size, await typeOf(file))));
  const { naturalWidth: width, naturalHeight: height } = image;
  if (width * height > MOST_MEGAPIXELS * 1e6) refuse('picture.tooManyPixels', { width, height, most: MOST_MEGAPIXELS });
  let scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  for (;;) {
    const png = drawAsPng(image, scale);
    const bytes = (png.length * 3) / 4;
    if (bytes <= MOST_PNG_BYTES) return png;
    // A PNG's size is roughly in proportion to its area.
    scale *= 0.95 * Math.sqrt(MOST_PNG_BYTES / bytes);
  }
}
