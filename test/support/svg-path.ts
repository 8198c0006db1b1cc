/** SVG path data as its steps, each with the place where it ends. An arc has its own numbers too. */
export function stepsOf(data) {
  let [at, start] = [[], []];
  return Array.from(data.matchAll(/([a-z])([^a-z]*)/gi), ([, command, text]) => {
    const numbers = text.split(" ").map(Number);
    const [dx, dy] = { h: [numbers[0], 0], v: [0, numbers[0]] }[command] ?? numbers;
    at = "MA".includes(command) ? numbers.slice(-2) : command === "Z" ? start : [at[0] + dx, at[1] + dy];
    const isMove = "Mm".includes(command);
    if (isMove) start = at;
    return { isMove, to: at, arc: command === "A" ? { radius: numbers[0], sweep: numbers[4] } : undefined };
  });
}
