import { InputError } from "../../shared/errors.ts";
import { quote } from "../../shared/words.ts";

/** A picture as its file holds it. `type` is the media type, which the browser needs for an SVG. */
export interface PictureFile {
  name: string;
  type: string;
  bytes: Uint8Array<ArrayBuffer>;
}

const SVG_SIDE = 2048;
/** The largest canvas on an iPhone, whose camera takes larger photographs than that. */
const MOST_JPEG_PIXELS = 4096 * 4096;
const MOST_PIXELS = 8192 * 8192;

/** Whether the file is named as a picture, or decodes as one whatever its name. */
export async function isPicture(file: File): Promise<boolean> {
  return file.type.startsWith("image/") || Boolean(await createImageBitmap(file).catch(() => undefined));
}

/**
 * Decodes a picture through an `<img>`, which turns a photograph upright, and where an SVG cannot run scripts or fetch
 * anything. `scaleFor` gives the scale for the picture's own size.
 */
export async function rasterise(
  { name, type, bytes }: PictureFile,
  scaleFor: (width: number, height: number) => number,
): Promise<ImageData> {
  const src = URL.createObjectURL(new Blob([bytes], { type }));
  try {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const scale = scaleFor(image.width, image.height);
    const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
    const context = new OffscreenCanvas(width, height).getContext("2d") as OffscreenCanvasRenderingContext2D;
    // Blurring a small picture would thicken its strokes.
    context.imageSmoothingEnabled = scale < 1;
    context.drawImage(image, 0, 0, width, height);
    return context.getImageData(0, 0, width, height);
  } catch {
    throw new InputError(`Cannot read the picture ${quote(name)}. Use a PNG, JPEG, SVG, GIF or WebP.`);
  } finally {
    URL.revokeObjectURL(src);
  }
}

/** The pixels in which a maze is read and solved: the picture's own, unless it is an SVG or very large. */
export function mazePixels(picture: PictureFile): Promise<ImageData> {
  const mostPixels = picture.type === "image/jpeg" ? MOST_JPEG_PIXELS : MOST_PIXELS;
  return rasterise(picture, (width, height) =>
    picture.type === "image/svg+xml"
      ? SVG_SIDE / Math.max(width, height)
      : Math.min(1, Math.sqrt(mostPixels / (width * height))),
  );
}
