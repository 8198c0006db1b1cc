import {
  Apple,
  Balloon,
  Bell,
  Bird,
  Bone,
  Bot,
  Cake,
  Candy,
  Car,
  Carrot,
  Castle,
  Cat,
  Crown,
  Dog,
  Earth,
  Egg,
  Fish,
  Flag,
  Flower2,
  Gem,
  Ghost,
  Gift,
  Heart,
  House,
  IceCreamCone,
  type IconNode,
  KeyRound,
  Leaf,
  Moon,
  Nut,
  Plane,
  Rabbit,
  Rainbow,
  Rat,
  Rocket,
  Sailboat,
  Shell,
  Ship,
  Snail,
  Snowflake,
  Squirrel,
  Star,
  Sun,
  TrainFront,
  TreeDeciduous,
  TreePalm,
  Truck,
  Turtle,
  Umbrella,
} from "lucide";
import type { IconName } from "./icon-names.ts";

function drawn(d: string): IconNode {
  return [["path", { d }]];
}

/** Line drawings in a 24 × 24 square: Lucide's, and our own in the same style. */
export const ICONS: Record<IconName, IconNode> = {
  apple: Apple,
  balloon: Balloon,
  bell: Bell,
  bird: Bird,
  boat: Sailboat,
  bone: Bone,
  cake: Cake,
  candy: Candy,
  car: Car,
  carrot: Carrot,
  castle: Castle,
  cat: Cat,
  crown: Crown,
  dog: Dog,
  earth: Earth,
  egg: Egg,
  fish: Fish,
  flag: Flag,
  flower: Flower2,
  gem: Gem,
  ghost: Ghost,
  gift: Gift,
  heart: Heart,
  house: House,
  icecream: IceCreamCone,
  key: KeyRound,
  leaf: Leaf,
  moon: Moon,
  mouse: Rat,
  nut: Nut,
  palm: TreePalm,
  plane: Plane,
  rabbit: Rabbit,
  rainbow: Rainbow,
  robot: Bot,
  rocket: Rocket,
  shell: Shell,
  ship: Ship,
  snail: Snail,
  snowflake: Snowflake,
  squirrel: Squirrel,
  star: Star,
  sun: Sun,
  train: TrainFront,
  tree: TreeDeciduous,
  truck: Truck,
  turtle: Turtle,
  umbrella: Umbrella,
  bear: drawn(
    "M5.3 9.2A3 3 0 1 1 9.2 5.4M14.8 5.4A3 3 0 1 1 18.7 9.2M3.5 13a8.5 8 0 1 0 17 0a8.5 8 0 1 0-17 0M8.5 11v.5M15.5 11v.5M11 14h2l-1 1zM12 15v1.5M9.7 16.8q1.3 1 2.3-.3q1 1.3 2.3.3",
  ),
  bee: drawn(
    "M4 15a9 6 0 1 0 18 0a9 6 0 1 0-18 0M4 15H1.5M9 9.7q-1.5 5.3 0 10.6M13.5 9q-1.5 6 0 12M12 9C5 7 6 2 9 2.5S12 6 12 9C12 2 18 2 16.5 6Q15.5 8 14 9M18 13.5v.5M17 17q1.2.8 2.4-.2M19 10.5q.5-3 3-3.5",
  ),
  butterfly: drawn(
    "M12 8v11M12 8q-.5-3-2.5-4.5M12 8q.5-3 2.5-4.5M12 11C8 4 2 4 2 8q0 5 5 5.5C1 16 6 25 12 16C18 25 23 16 17 13.5Q22 13 22 8C22 4 16 4 12 11M6 9.5h.01M18 9.5h.01",
  ),
  dinosaur: drawn(
    "M1.5 17Q5 16 6.5 13C8 10 12 10.5 14 10.5V6q0-3.5 4-3.5t4 2.7q0 2-4 2V14q0 2.5-1.5 3.5V21h-3v-3h-3v3h-3v-3Q4 19 1.5 17zM17.5 4.9h.01M10 14h.01M13 14.5h.01",
  ),
  duck: drawn(
    "M11.5 11A4.5 4.5 0 1 1 18 11C22 15 19 21 12 21S2 17 2 11q4 3 9.5 0zM19.4 6.5L22.5 8l-3.4 1.4M15.8 7v.4M8 15.5q3.5 4 6.5-.5",
  ),
  elephant: drawn(
    "M12 6H8Q3 6 3 12v8h3.5v-3.5h5V20H15v-6q2 0 3.5-1v4q0 2.5 4 2v-2.5q-1 0-1-1V9q0-5-5-5q-6.5 0-6.5 5q0 4 4 3M17.8 8.5v.4M3 11q-1.5 1-1.5 3.5",
  ),
  frog: drawn(
    "M4.3 9.5A3.5 3.5 0 1 1 10.5 7h3A3.5 3.5 0 1 1 19.7 9.5Q22 11.5 22 14c0 4-5 6.5-10 6.5S2 18 2 14q0-2.5 2.3-4.5zM7 7.2v.3M17 7.2v.3M6.5 14q5.5 5 11 0",
  ),
  honey: drawn(
    "M6 3h12a1.75 1.75 0 0 1 0 3.5H6A1.75 1.75 0 0 1 6 3zM7 6.5C1 12 4 21 9 21h6c5 0 8-9 2-14.5M5 10q3-1 3 2a1.3 1.3 0 0 0 2.6 0q0-2 1.6-2t1.6 4a1.4 1.4 0 0 0 2.8 0q-.3-4 2.4-4",
  ),
  mushroom: drawn(
    "M2.5 12a9.5 9 0 0 1 19 0q0 2-2 2h-15q-2 0-2-2zM9.5 14l-1 5q-.3 2 2 2h3q2.3 0 2-2l-1-5M7 10h.01M11 6.5h.01M12.5 10.5h.01M16.5 9h.01",
  ),
  owl: drawn(
    "M4 2.5l4 2q4-1.5 8 0l4-2V14a8 7.5 0 0 1-16 0zM6.4 9.5a2.8 2.8 0 1 0 5.6 0a2.8 2.8 0 1 0-5.6 0M12 9.5a2.8 2.8 0 1 0 5.6 0a2.8 2.8 0 1 0-5.6 0M9.2 9.5h.01M14.8 9.5h.01M11 13.5l1 1.5l1-1.5M4 14q4 1 4 6.5M20 14q-4 1-4 6.5",
  ),
  penguin: drawn(
    "M6 10V8a6 6 0 0 1 12 0v2c2 7-1 11-6 11S4 17 6 10zM6 10q-3 2-4 6.5l3.4-1M18 10q3 2 4 6.5l-3.4-1M9.7 7v.3M14.3 7v.3M10.7 9.5h2.6L12 11zM9 20.4C7 11.5 17 11.5 15 20.4M6.5 22H10M14 22h3.5",
  ),
  pig: drawn(
    "M4.8 8.5Q3 5 4 3q3 0 5 2.5M15 5.5Q17 3 20 3q1 2-.8 5.5M3 13a9 8 0 1 0 18 0a9 8 0 1 0-18 0M8 15.3a4 2.7 0 1 0 8 0a4 2.7 0 1 0-8 0M10.7 15.3h.01M13.3 15.3h.01M8.5 10v.4M15.5 10v.4",
  ),
  pumpkin: drawn(
    "M12 7.5C-1 2-1 24 12 20.5C25 24 25 2 12 7.5C6.5 9 6.5 19 12 20.5C17.5 19 17.5 9 12 7.5Q11.5 4 14.5 2.5",
  ),
  snowman: drawn(
    "M9 12.2A4.3 4.3 0 0 1 9 6h6a4.3 4.3 0 0 1 0 6.2a5.4 5.4 0 1 1-6 0h6M7 6h10M9.5 6V2h5v4M10.5 9h.01M13.5 9h.01M12 15.5h.01M12 18.5h.01M6.8 15L2.5 12M17.2 15l4.3-3",
  ),
  strawberry: drawn(
    "M12 7C-1 3 4 19 12 22C20 19 25 3 12 7V2M12 7Q10 3.5 7.5 3.5M12 7q2-3.5 4.5-3.5M8 11v.5M12 11v.5M16 11v.5M10 14.5v.5M14 14.5v.5M12 17.7v.5",
  ),
  whale: drawn(
    "M2 15c0-8 11-8 13-2q1 2.5 2.5 1.5T18.5 11Q16 10 16 7q2.5 0 3.3 2q.7-2 3.2-2q0 3-1.5 4c1 7-4 9.5-11 9.5Q2 20.5 2 15zM6.5 14v.4M2.5 17.3q4 1 6.5-.6M8 6.5Q7.5 3 5 3.5M8 6.5Q8.5 3 11 3.5",
  ),
};

/** An icon as SVG path data, to be stroked with round ends and not filled. */
export function iconOutlines(name: IconName): string[] {
  return ICONS[name].map(([tag, attributes]) => {
    if (tag === "path") return String(attributes.d);
    const number = (key: string): number => Number(attributes[key] ?? 0);
    if (tag === "rect") return roundedBox(number("x"), number("y"), number("width"), number("height"), number("rx"));
    const r = number("r");
    return roundedBox(number("cx") - r, number("cy") - r, 2 * r, 2 * r, r);
  });
}

function roundedBox(x: number, y: number, width: number, height: number, r: number): string {
  const [across, down, arc] = [width - 2 * r, height - 2 * r, `a${r} ${r} 0 0 1`];
  return `M${x + r} ${y}h${across}${arc} ${r} ${r}v${down}${arc} ${-r} ${r}h${-across}${arc} ${-r} ${-r}v${-down}${arc} ${r} ${-r}z`;
}
