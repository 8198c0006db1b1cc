import jpeg from "jpeg-js";
import { Random } from "../../shared/random.ts";

/**
 * A picture as a careless photograph would show it: turned, blurred, lit from one side, noisy, and perhaps on a table.
 * `toPicture` takes a point of the photograph back to the picture.
 */
export function photograph(
  picture,
  { degrees = 0, scale = 1, blur = 0, shadow = 0, noise = 0, onTable = false, seed = 1 },
) {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const margin = onTable ? 90 : 0;
  const sideOf = (one, other) =>
    Math.ceil(scale * ((one + margin) * Math.abs(cos) + (other + margin) * Math.abs(sin) + 30));
  const [width, height] = [sideOf(picture.width, picture.height), sideOf(picture.height, picture.width)];
  const toPicture = ([x, y]) => {
    const [u, v] = [(x + 0.5 - width / 2) / scale, (y + 0.5 - height / 2) / scale];
    return [picture.width / 2 + u * cos + v * sin, picture.height / 2 - u * sin + v * cos];
  };
  const channelAt = (x, y, channel) => {
    const beyond = Math.max(-x, -y, x - picture.width + 1, y - picture.height + 1);
    if (beyond <= 0) return picture.data[4 * (y * picture.width + x) + channel];
    return onTable && beyond > 30 ? [90, 70, 55][channel] : picture.data[channel];
  };

  let data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [u, v] = toPicture([pixel % width, Math.floor(pixel / width)]).map((at) => at - 0.5);
    const [x, y] = [Math.floor(u), Math.floor(v)];
    for (let c = 0; c < 3; c++) {
      const row = (y) => channelAt(x, y, c) * (x + 1 - u) + channelAt(x + 1, y, c) * (u - x);
      data[4 * pixel + c] = row(y) * (y + 1 - v) + row(y + 1) * (v - y);
    }
  }
  for (let pass = 0; pass < 2 * blur; pass++) {
    const [from, step] = [data, pass % 2 ? 4 * width : 4];
    data = from.map((value, at) => ((from[at - step] ?? value) + 2 * value + (from[at + step] ?? value)) / 4);
  }
  const random = new Random(String(seed));
  for (let pixel = 0; pixel < width * height; pixel++) {
    const light = 1 - shadow * (0.7 * ((pixel % width) / width) ** 2 + (0.3 * pixel) / (width * height));
    const grain = noise * (random.fraction() + random.fraction() - 1);
    for (let c = 0; c < 3; c++) data[4 * pixel + c] = data[4 * pixel + c] * light * (shadow ? 1 - 0.06 * c : 1) + grain;
  }
  return {
    width,
    height,
    data,
    toPicture,
    toJpeg: (quality = 70) => jpeg.encode({ width, height, data }, quality).data,
  };
}
