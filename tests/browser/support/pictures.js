// Makes picture files for a host to choose. The browser draws them, so the tests need no stored files.

/** Runs in the page. A `logo` is a ring of one colour on nothing, and `noise` is what compresses worst. */
function draw({ kind, type, width, height, colour }) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (kind === 'logo') {
    Object.assign(context, { strokeStyle: colour, lineWidth: height / 6 });
    context.ellipse(width / 2, height / 2, width / 3, height / 3, 0, 0, 2 * Math.PI);
    context.stroke();
  } else if (kind === 'noise') {
    const pixels = context.createImageData(width, height);
    let state = 1;
    pixels.data.forEach((_, at) => {
      state = Math.imul(state, 1664525) + 1013904223;
      pixels.data[at] = at % 4 === 3 ? 255 : state >>> 24;
    });
    context.putImageData(pixels, 0, 0);
  }
  return canvas.toDataURL(type).split(',')[1];
}

/** `kind` is `logo`, `noise` or `blank`. */
export const drawPicture = async (page, kind, options) =>
  Buffer.from(
    await page.evaluate(draw, { kind, type: 'image/png', width: 300, height: 150, colour: '#000', ...options }),
    'base64',
  );

/** A GIF with one red pixel in its corner, whatever size it claims. */
export function gif(width, height) {
  const bytes = Buffer.from('R0lGODlhAQABAIAAAP8AAAAAACwAAAAAAQABAAACAkQBADs=', 'base64');
  bytes.writeUInt16LE(width, 6);
  bytes.writeUInt16LE(height, 8);
  return bytes;
}

/** Adds a camera's note to a JPEG, saying that it must be turned a quarter to be upright. */
export function turnedByExif(jpeg) {
  const note = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
  return Buffer.concat([jpeg.subarray(0, 2), note, jpeg.subarray(2)]);
}

export const sizeOfPng = (png) => [png.readUInt32BE(16), png.readUInt32BE(20)];
