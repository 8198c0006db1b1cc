import { type Pen, type Point, pointOnCircle, TURN } from "./picture.ts";

export function traceBox(pen: Pen, x: number, y: number, width: number, height: number): void {
  pen.moveTo(x, y);
  pen.lineTo(x + width, y);
  pen.lineTo(x + width, y + height);
  pen.lineTo(x, y + height);
  pen.close();
}

export function traceDisc(pen: Pen, centre: Point, radius: number): void {
  pen.moveTo(centre.x, centre.y - radius);
  pen.arc(centre, radius, 0, TURN);
  pen.close();
}

export function traceStar(pen: Pen, centre: Point, radius: number): void {
  pen.moveTo(centre.x, centre.y - radius);
  for (let corner = 1; corner < 10; corner++) {
    const { x, y } = pointOnCircle(centre, corner % 2 ? radius * 0.48 : radius, (corner * TURN) / 10);
    pen.lineTo(x, y);
  }
  pen.close();
}
