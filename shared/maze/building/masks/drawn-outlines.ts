/*! Some outlines are Material Design Icons by Pictogrammers, under https://www.apache.org/licenses/LICENSE-2.0 */
import {
  mdiCloud,
  mdiDuck,
  mdiEgg,
  mdiGhost,
  mdiPumpkin,
  mdiPuzzle,
  mdiShield,
  mdiTooth,
  mdiTshirtCrew,
} from "@mdi/js";

function oval(x: number, y: number, radiusX: number, radiusY = radiusX): string {
  const half = `a${radiusX} ${radiusY} 0 0 0`;
  return `M${x - radiusX} ${y}${half} ${2 * radiusX} 0${half} ${-2 * radiusX} 0Z`;
}

function eye(x: number, y: number): string {
  return oval(x, y, 3.5);
}

/**
 * Each outline as SVG paths that may overlap. An oval within a path is a hole. To hold a maze at 9 cells across, a
 * shape is plump and in one piece. A change to any of them changes what seeds give.
 */
export const drawnOutlines = {
  // Animals
  bear: [oval(50, 52, 46, 41) + eye(33, 44) + eye(67, 44) + oval(50, 64, 9, 6), oval(16, 17, 16), oval(84, 17, 16)],
  bird: [`M0 26L13 19C20-8 58-4 58 26Q76 32 100 12C102 56 84 76 58 78V90H30L42 83V77C16 72 10 52 13 33Z${eye(28, 21)}`],
  butterfly: [
    "M50 32C38 4 6-4 1 12C-3 28 4 46 20 52C2 62 6 90 24 90Q40 90 50 70Q60 90 76 90C94 90 98 62 80 52C96 46 103 28 99 12C94-4 62 4 50 32Z",
    oval(50, 52, 8, 36),
    oval(50, 17, 8),
  ],
  cat: [
    `M10 0L29 13Q39 11 49 13L68 0L70 30Q70 45 59 52Q74 64 76 84Q86 82 84 62C83 50 98 48 99 61Q102 100 66 100H18C0 100 2 68 19 52Q8 45 8 30Z${eye(27, 30)}${eye(51, 30)}`,
  ],
  dinosaur: [
    `M0 14Q2 0 20 0Q36 0 36 18Q36 34 46 33Q74 26 84 52Q90 62 100 56Q98 74 80 73V90H63V77H46V90H28V72Q15 60 17 26Q0 27 0 14Z${eye(19, 11)}`,
  ],
  dog: [
    `M0 22L14 17Q17 8 26 7L37 0L43 33H78Q86 28 88 12Q100 14 99 28Q98 38 93 44V86H72V68H44V86H22V44Q0 44 0 30Z${eye(25, 21)}`,
  ],
  duck: [mdiDuck],
  elephant: [
    `M0 30Q0 4 26 2Q42 0 50 10Q100 2 100 44V80H80V62H58V80H37V54Q26 52 20 44Q14 44 15 58Q15 64 22 65V76Q0 78 0 56Z${eye(20, 24)}`,
  ],
  frog: [
    `M12 26A17 17 0 1 1 44 16H56A17 17 0 1 1 88 26C116 52 96 82 50 82C4 82-16 52 12 26Z${oval(27, 17, 6)}${oval(73, 17, 6)}M30 54Q50 62 70 54Q50 74 30 54Z`,
  ],
  owl: [
    `M4 0L24 11Q40 6 56 11L76 0L73 24Q90 74 60 92L64 100H16L20 92Q-10 74 7 24Z${oval(26, 31, 8)}${oval(54, 31, 8)}M35 44H45L40 54Z`,
  ],
  penguin: [
    `M42 0C62 0 68 14 68 30Q84 46 86 68L72 62Q72 80 64 90L74 100H12L22 90Q14 80 14 62L0 68Q2 46 18 30C18 14 24 0 42 0Z${eye(33, 20)}${eye(53, 20)}M38 29H48L43 37Z`,
  ],
  pig: [
    `M0 30H10Q14 20 20 16L17 0Q30 0 36 9C64 0 88 10 92 28Q98 26 97 18Q108 32 94 40Q94 58 84 66V84H66V72H44V84H26V67Q14 62 10 52H0Z${eye(25, 31)}`,
  ],
  rabbit: [
    `${oval(40, 69, 42, 31) + eye(28, 63) + eye(52, 63)}M34 76H46L40 83Z`,
    "M16 52C-2 24 4 0 17 0C32 0 38 24 36 48Z",
    "M64 52C82 24 76 0 63 0C48 0 42 24 44 48Z",
  ],
  turtle: [
    "M6 54C2-18 80-18 76 54Z",
    "M0 62L8 48H80L72 64V80H52V66H34V80H14V64Z",
    `M68 52L77 30C80 16 102 18 102 34Q102 46 91 48L78 58Z${eye(90, 32)}`,
  ],
  whale: [
    `M0 46C0 2 54-2 66 34Q72 44 74 28Q60 22 60 0Q76 0 81 11Q86 0 102 0Q102 22 91 29C96 66 74 86 40 86Q0 86 0 46Z${eye(20, 50)}`,
  ],

  // Food and plants
  apple: [
    "M45 28C20 12-2 30 0 56C2 84 24 108 45 97C66 108 88 84 90 56C92 30 70 12 45 28Z",
    "M40 32Q40 0 72 0Q72 20 52 24V32Z",
  ],
  cupcake: [
    "M12 56H80L70 100H22Z",
    "M12 60C-6 58-2 34 14 34Q14 16 34 16H58Q78 16 78 34C94 34 98 58 80 60Z",
    oval(46, 10, 10),
  ],
  egg: [mdiEgg],
  flower: [
    oval(50, 50, 32) + oval(50, 50, 9),
    oval(50, 20, 20),
    oval(79, 41, 20),
    oval(68, 75, 20),
    oval(32, 75, 20),
    oval(21, 41, 20),
  ],
  icecream: ["M6 52H68L37 102Z", oval(37, 30, 32, 30), oval(12, 49, 12), oval(37, 50, 14), oval(62, 49, 12)],
  leaf: [
    "M50 0L62 20L73 15L70 42L84 28L88 38L100 36L94 58L100 64L76 80L78 88L57 85V100H43V85L22 88L24 80L0 64L6 58L0 36L12 38L16 28L30 42L27 15L38 20Z",
  ],
  mushroom: [
    `M0 48C0-16 100-16 100 48Q100 58 68 58Q80 96 64 96H36Q20 96 32 58Q0 58 0 48Z${oval(28, 33, 6)}${oval(52, 19, 6)}${oval(73, 36, 6)}`,
  ],
  pear: [
    "M36 14C56 14 54 36 62 48C84 76 66 100 36 100S-12 76 10 48C18 36 16 14 36 14Z",
    "M32 18Q32 6 40 0L47 4Q41 9 41 18Z",
  ],
  pumpkin: [mdiPumpkin],
  strawberry: [
    "M42 22C70 12 88 26 84 48C80 72 58 100 42 100S4 72 0 48C-4 26 14 12 42 22Z",
    "M24 26L12 8L34 12L42 0L50 12L72 8L60 26Z",
  ],
  tulip: [
    "M10 0L27 16L40 0L53 16L70 0C80 40 66 56 47 60V80Q60 64 80 66Q78 100 40 100Q2 100 0 66Q20 64 33 80V60C14 56 0 40 10 0Z",
  ],

  // Vehicles
  boat: ["M0 68H100L82 96H18Z", "M42 0Q80 20 92 58H56V70H42V58H8Q20 32 42 16Z"],
  car: ["M0 38Q0 28 12 27L24 4Q26 0 32 0H60Q65 0 68 5L80 26Q100 28 100 40V54H0Z", oval(24, 54, 14), oval(76, 54, 14)],
  plane: ["M50 0Q65 2 65 26L100 46V68L65 62V74L80 84V100L50 95L20 100V84L35 74V62L0 68V46L35 26Q35 2 50 0Z"],
  rocket: [`M38 0Q68 22 62 60L76 74V100L56 86L51 94H25L20 86L0 100V74L14 60Q8 22 38 0Z${oval(38, 36, 7)}`],
  train: [
    "M0 0H46V10H42V30H64V20L59 4H87L82 20V30Q94 32 94 46V56L102 72H4V10H0ZM15 13H31V28H15Z",
    oval(24, 70, 17),
    oval(56, 76, 11),
    oval(81, 76, 11),
  ],
  truck: ["M0 0H62V16H84L100 38V60H0ZM72 25H80L88 37H72Z", oval(22, 60, 14), oval(78, 60, 14)],

  // Other things
  balloon: ["M38 0C86 0 88 62 44 88L50 100H26L32 88C-12 62-10 0 38 0Z"],
  bell: ["M0 86Q14 72 14 46C14 0 78 0 78 46Q78 72 92 86Z", oval(46, 9, 9), oval(46, 87, 13)],
  bone: [oval(17, 17, 17), oval(17, 45, 17), oval(83, 17, 17), oval(83, 45, 17), "M17 14H83V48H17Z"],
  boot: ["M4 0H56L53 48Q58 60 78 64Q96 68 96 88V96H42L32 90V96H2Q-2 76 7 56Z"],
  castle: ["M0 0H11V10H22V0H33V32H44V22H56V32H67V0H78V10H89V0H100V90H62V72A12 12 0 0 0 38 72V90H0Z"],
  cloud: [mdiCloud],
  crown: ["M0 12L28 36L50 0L72 36L100 12L88 80H12Z"],
  cup: ["M0 0H76V10C110 6 110 60 74 58Q70 80 50 80H26Q0 80 0 52ZM76 23V45C92 46 92 22 76 23Z"],
  ghost: [mdiGhost],
  house: ["M50 0L70 18V6H83V30L100 46H89V94H60V68H40V94H11V46H0Z"],
  jigsaw: [mdiPuzzle],
  robot: [
    `M44 0H56V14H82Q90 14 90 22V38H100V66H90V82Q90 90 82 90H18Q10 90 10 82V66H0V38H10V22Q10 14 18 14H44Z${oval(34, 40, 7)}${oval(66, 40, 7)}M34 65H66V71H34Z`,
  ],
  shield: [mdiShield],
  shirt: [mdiTshirtCrew],
  snowman: [
    oval(39, 74, 39, 26),
    oval(39, 36, 28, 21) + oval(28, 31, 3) + oval(50, 31, 3),
    "M22 0H56V12H70V20H8V12H22Z",
  ],
  sun: [
    `M50 0L60 13L75 7L77 23L93 25L87 40L100 50L87 60L93 75L77 77L75 93L60 87L50 100L40 87L25 93L23 77L7 75L13 60L0 50L13 40L7 25L23 23L25 7L40 13Z${eye(39, 39)}${eye(61, 39)}M36 59Q50 66 64 59Q50 77 36 59Z`,
  ],
  tooth: [mdiTooth],
  umbrella: [
    "M0 54C0-16 100-16 100 54Q89 44 78 54Q68 44 57 54V82C57 106 20 106 20 80H33C33 89 44 89 44 80V54Q33 44 22 54Q11 44 0 54Z",
  ],
};
