// What `#pdf` exports. The build bundles it into one file, which is imported when the first PDF is made.
import { SVGPathData } from "svg-pathdata";
import { iconOutlines } from "../../../drawing/icon-set.ts";

export * as fontkit from "@cantoo/fontkit";
export { PDFDocument, PDFHeader, PDFHexString, PDFName } from "@cantoo/pdf-lib";
export { default as regularFont } from "@expo-google-fonts/roboto/400Regular/Roboto_400Regular.ttf";
export { default as boldFont } from "@expo-google-fonts/roboto/700Bold/Roboto_700Bold.ttf";

const OPERATORS = {
  [SVGPathData.MOVE_TO]: ({ x, y }) => `${x} ${y} m`,
  [SVGPathData.LINE_TO]: ({ x, y }) => `${x} ${y} l`,
  [SVGPathData.CURVE_TO]: ({ x1, y1, x2, y2, x, y }) => `${x1} ${y1} ${x2} ${y2} ${x} ${y} c`,
  [SVGPathData.CLOSE_PATH]: () => "h",
};

export function iconPath(name) {
  return iconOutlines(name)
    .map((outline) => new SVGPathData(outline))
    .map((path) => path.toAbs().normalizeHVZ(false).normalizeST().qtToC().aToC().translate(-12, -12).round(1000))
    .flatMap(({ commands }) => commands.map((command) => OPERATORS[command.type](command)))
    .join("\n");
}
