import { describe, expect, test } from "vitest";
import { parseMaze, solveMaze } from "../../../../shared/index.ts";
import { expectRefusal } from "../../../support/refusal.ts";

describe.each(["\n", "\r\n"])("with lines that end in %j", (end) => {
  const parse = (rows, walls) => parseMaze(rows.replaceAll("/", end), { walls });

  test.each([
    [".~~~~~./.#####./S#...#G", "#", 10],
    ["~~~~~~~/.#####./S#...#G", "#", 10],
    ["~~~/S...G/~~~", "#", 4],
    ["1 111/1   1/111 1", "1", 4],
    ["..www../.#####./S#...#G", "#", 10],
    ["2222222/.#####./S#...#G", "#", 10],
    ["🌊🌊🌊/.🌲./S🌲G", "🌲", 6],
    ["S#...#G/.#####./.wwmmw.", "#", 10],
    ["Level 1//.~~~~~.//.#####.//S#...#G", "#", 10],
    ["wmt/w#t/mSt/t#m/tGw", "#", 4],
    ["S . ./# # #/G . .", "#", undefined],
    ["S - -/# # -/G - -", "#", 6],
    ["S . ./W W ./G . .", "W", 6],
    ["3 2/S1G/000", "1", 4],
    ["#####/#S   /#####", undefined, 3],
    ["#####/   G#/#####", undefined, 3],
    ["#S###/#    /#####", undefined, 4],
    ["+--+--+/|S     /+--+--+", undefined, 1],
    ["1,1,1/1,S,0/1,1,1", undefined, 1],
    ['{"maze":[[1,0,1],[1,0,1],[1,0,1]]}', undefined, 2],
    ['{"name":"One","version":3,"rows":["#S#","#.#","#G#"]}', undefined, 2],
    ["#####/#S.G#/#####//>>vv<^", undefined, 2],
    ["#####/#S.G#/#####//>>vv</1 1/---/[[1,1]]/EE", "#", 2],
    ["#####/#S.G#/#####//Solved:/#####/#S*G#/#####", undefined, 2],
    ["1,1,1,1/1,S,G,1/1,1,1,1//1,1/2,1", undefined, 1],
    ["+--+--+/|S  G |/+--+--+//>", undefined, 1],
    ["My maze/=======/S.G", "#", 2],
    ["=========/#####/#S.G#/#####/=========", "#", 2],
    ["#,#,#,#,#/#,S, ,G,#/#,#,#,#,#", undefined, 2],
    ["S,,/#,#,/G,,", undefined, 6],
    ["S,,/#,#,/G,,", "#", 6],
    ["#,#,#,#,#,#/#,S, ,T,G,#/#,#,#,#,#,#", "#", 3],
  ])("%j with walls %s takes %s moves", (rows, walls, moves) => {
    const { status, length } = solveMaze(parse(rows, walls));
    expect([status, length]).toEqual([moves ? "solved" : "unsolvable", moves]);
  });

  test.each([
    ["1/2 1 -5/x xxx x/xS x Gx/xxxxxxx", "x", "Line 1", "header"],
    ["1/2 1 -5/x xxx x/xS x Gx/xxxxxxx", undefined, "Line 1", "header"],
    ["2 1 -15/x xxx x/xS x Gx/xxxxxxx", "x", "Line 1", "header"],
    ["x xxx x/xS x Gx/x xxx x/2 1 -5", "x", "Line 4", "numbers"],
    ["#,#,#,#,#,#/#,S, ,T,G,#/#,#,#,#,#,#", undefined, "Line 2, column 7", '"T"'],
    [".~~~~~./.#####./S#...#G", undefined, "Line 1", '"~"'],
    ["Level 3/.#####./S#...#G", "#", "Line 1", "a row or a note"],
    ["Level 3/.#####./S#...#G", undefined, "Line 1", "a row or a note"],
    [".~~~~/.#####./S#...#G", "#", "Line 1", "a row or a note"],
    ["Z3/D3/D6//0,0/0,1", undefined, "Line 1", "a row or a note"],
    [",,/S,#,G/,#,", undefined, "Line 1", "floor or nothing"],
    ["#####/#S.G#/#####//#####/#G#S#/#####", undefined, "second start"],
    ['{"maze":[[0,0],[0,0]],"start":[0,1]}', undefined, '"start"', "row and column"],
    ['{"a":[[0,0]],"b":[[0,1]]}', undefined, "either may be the maze"],
  ])("%j with walls %s is refused at %s", (rows, walls, ...words) => {
    expectRefusal(() => parse(rows, walls), ...words);
  });
});
