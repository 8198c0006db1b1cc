import { toGeometry } from "../../shared/index.ts";
import { Random } from "../../shared/random.ts";

/** A maze on a white page, to be drawn with a pen. Points are the maze's own, and `toMaze` takes a pixel back to one. */
export function sketch(maze, cellSize, margin = 100) {
  const geometry = toGeometry(maze, { cellSize });
  const [width, height] = [geometry.width, geometry.height].map((side) => Math.ceil(side) + 2 * margin);
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  const random = new Random("sketch");
  const dot = (x, y, radius, color) => {
    for (let v = Math.floor(y - radius - 1); v <= y + radius + 1; v++) {
      for (let u = Math.floor(x - radius - 1); u <= x + radius + 1; u++) {
        const cover = Math.min(1, radius + 0.5 - Math.hypot(u - x, v - y));
        if (cover <= 0 || u < 0 || u >= width || v < 0 || v >= height) continue;
        for (let c = 0, at = 4 * (v * width + u); c < 3; c++, at++)
          data[at] = Math.min(data[at], 255 + cover * ((color[c] ?? color) - 255));
      }
    }
  };
  /** `color` is a grey level or [r, g, b]. The line strays by up to `wobble`, and runs on by up to `overshoot`. */
  const line = ([ax, ay], [bx, by], { radius = 1, color = 0, wobble = 0, overshoot = 0 } = {}) => {
    const length = Math.hypot(bx - ax, by - ay);
    const [dx, dy, phase] = [(bx - ax) / length, (by - ay) / length, 7 * random.fraction()];
    for (let t = -overshoot * random.fraction(), end = length + overshoot * random.fraction(); t <= end; t += 0.5) {
      const aside = wobble * Math.sin(phase + t / 9);
      dot(margin + ax + t * dx - aside * dy, margin + ay + t * dy + aside * dx, radius, color);
    }
  };
  const walls = geometry.walls.flatMap((wall) => wall.slice(1).map((to, i) => [wall[i], to]));
  return { width, height, data, line, walls, toMaze: ([x, y]) => [x - margin, y - margin] };
}
