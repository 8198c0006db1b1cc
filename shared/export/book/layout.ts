export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The room that a picture needs around it, in points. */
export interface Surround {
  above: number;
  below: number;
  /** Between one picture with its surround and the next. */
  gutter: number;
}

export interface Arrangement {
  /** Points to a picture's pixel. */
  scale: number;
  /** Where each picture goes, in reading order. */
  frames: Box[];
  /** How wide a text under a picture may be. */
  columnWidth: number;
}

/** `count` equal pictures in the rows and columns that let them be largest. */
export function arrange(
  count: number,
  picture: { width: number; height: number },
  area: Box,
  surroundAt: (columnWidth: number) => Surround,
): Arrangement {
  const choices = [1, 2, 3, 4]
    .filter((cols) => count % cols === 0)
    .map((cols): Arrangement => {
      const rows = count / cols;
      const { gutter } = surroundAt(area.width);
      const columnWidth = (area.width - gutter * (cols - 1)) / cols;
      const rowHeight = (area.height - gutter * (rows - 1)) / rows;
      const { above, below } = surroundAt(columnWidth);
      const scale = Math.min(columnWidth / picture.width, (rowHeight - above - below) / picture.height);
      const [width, height] = [scale * picture.width, scale * picture.height];
      const frames = Array.from({ length: count }, (_, i) => ({
        x: area.x + (i % cols) * (columnWidth + gutter) + (columnWidth - width) / 2,
        y: area.y + Math.floor(i / cols) * (rowHeight + gutter) + (rowHeight - height + above - below) / 2,
        width,
        height,
      }));
      return { scale, frames, columnWidth };
    });
  return choices.reduce((best, choice) => (choice.scale > best.scale ? choice : best));
}
