/** A picture as a canvas gives it: four bytes a pixel, for red, green, blue and alpha, row by row. */
export interface Pixels {
  width: number;
  height: number;
  data: ArrayLike<number>;
}
