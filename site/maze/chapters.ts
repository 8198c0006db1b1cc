// The sections that a visitor builds by choosing. The API's `sections` inherit the book's maze options; these do not.
import * as v from "valibot";
import { ICON_NAMES, type IconName } from "../../shared/drawing/icon-names.ts";
import { OUTLINE_NAMES, type OutlineName } from "../../shared/maze/building/masks/options.ts";
import { DIFFICULTIES } from "../../shared/maze/options.ts";
import { fromJson, kind } from "../../shared/options/kinds.ts";
import { levelOptions } from "./levels.ts";

export const CELL_SHAPES = { square: "Squares", hex: "Hexagons", triangle: "Triangles", circle: "Circle" };

/** Texts and counts are checked with the book, whose errors name the section. */
const chapter = v.strictObject({
  title: v.optional(v.string()),
  count: v.union([v.number(), v.string()]),
  level: v.picklist(DIFFICULTIES),
  /** Its mazes take these in turn. */
  outlines: v.optional(v.array(v.picklist(OUTLINE_NAMES))),
  /** For a section with no outlines. */
  shape: v.optional(v.picklist(Object.keys(CELL_SHAPES))),
  style: v.optional(v.picklist(["matching", "hidden"])),
  prompt: v.optional(v.string()),
  startIcon: v.optional(v.picklist(ICON_NAMES)),
  goalIcon: v.optional(v.picklist(ICON_NAMES)),
});

export type Chapter = v.InferOutput<typeof chapter>;

export const chaptersOption = kind<Chapter[]>(
  fromJson,
  v.pipe(v.array(chapter), v.minLength(1)),
  'a list of sections, as [{"title":"Easy","count":4,"level":"easy"}]',
);

/** For an outline that is also an icon, and so the start: its goal and prompt. */
const STORIES: Partial<Record<OutlineName, [goal: IconName, prompt: string]>> = {
  bear: ["honey", "Help the bear find the honey"],
  bird: ["tree", "Fly the bird to the tree"],
  butterfly: ["flower", "Fly the butterfly to the flower"],
  cat: ["fish", "Help the cat find the fish"],
  dinosaur: ["egg", "Help the dinosaur find the egg"],
  dog: ["bone", "Help the dog find the bone"],
  duck: ["egg", "Help the duck find the egg"],
  elephant: ["palm", "Walk the elephant to the palm tree"],
  fish: ["shell", "Help the fish find the shell"],
  frog: ["leaf", "Help the frog hop to the leaf"],
  owl: ["moon", "Fly the owl to the moon"],
  penguin: ["fish", "Help the penguin find the fish"],
  pig: ["apple", "Help the pig find the apple"],
  rabbit: ["carrot", "Help the rabbit find the carrot"],
  turtle: ["strawberry", "Help the turtle find the strawberry"],
  whale: ["shell", "Help the whale find the shell"],
  boat: ["palm", "Sail the boat to the island"],
  car: ["house", "Drive the car home"],
  plane: ["rainbow", "Fly the plane to the rainbow"],
  rocket: ["earth", "Fly the rocket back to Earth"],
  train: ["castle", "Drive the train to the castle"],
  truck: ["gift", "Drive the truck to the parcel"],
  balloon: ["sun", "Fly the balloon to the sun"],
  ghost: ["castle", "Help the ghost find the castle"],
  robot: ["key", "Help the robot find the key"],
  snowman: ["snowflake", "Help the snowman catch the snowflake"],
};

/** The API's section for a chapter. The matching prompts are English, so a book in another language has none. */
export function sectionFor(chapter: Chapter, isEnglish: boolean): object {
  const { level, outlines = [], shape, style, ...own } = chapter;
  if (outlines.length === 0) return { ...own, shape, ...levelOptions(level, { shape }) };
  const drawn = style === "hidden" ? { reveal: "true" } : { smooth: "true" };
  const cycle = outlines.map((mask) => {
    const [goalIcon, prompt] = (style === "matching" && STORIES[mask]) || [];
    return {
      mask,
      ...drawn,
      ...levelOptions(level, { mask, ...drawn }),
      prompt: own.prompt ?? (isEnglish ? prompt : undefined),
      startIcon: own.startIcon ?? (goalIcon && mask),
      goalIcon: own.goalIcon ?? goalIcon,
    };
  });
  return { title: own.title, count: own.count, cycle };
}
