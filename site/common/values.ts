/** Options as a query carries them. */
export type Values = Record<string, string>;

/** New values for some options. An empty or undefined one restores the default. */
export type Patch = Record<string, string | undefined>;

export function without(values: Values, names: string[]): Values {
  return Object.fromEntries(Object.entries(values).filter(([name]) => !names.includes(name)));
}

/** For costly work on some options: does it again only when one of them has changed. */
export function cached<Result>(work: (values: Values) => Result): (values: Values) => Result {
  let last: { values: Values; result: Result } | undefined;
  return (values) => {
    const before = last?.values;
    const isStale = Object.keys({ ...before, ...values }).some((name) => values[name] !== before?.[name]);
    if (!last || isStale) last = { values, result: work(values) };
    return last.result;
  };
}
