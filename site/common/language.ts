import { oneOf } from "../../shared/options/kinds.ts";

/** The languages that the elements have built in. On the maze's page, print shares the option. */
export const languageOption = { lang: { ...oneOf(["en", "es", "fr", "de", "pt", "ja", "zh"]), default: "en" } };
