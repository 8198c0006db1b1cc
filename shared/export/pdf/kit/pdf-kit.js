// What `#pdf` exports. The build makes one file of it, without the parts of jsPDF that draw HTML and SVG.

export { default as regularFont } from "@expo-google-fonts/roboto/400Regular/Roboto_400Regular.ttf";
export { default as boldFont } from "@expo-google-fonts/roboto/700Bold/Roboto_700Bold.ttf";
export { jsPDF } from "jspdf";
export { iconPath } from "./icons.js";
