// The playground's state, to and from the part of a link after the #. docs/formats.md has the format.

export const LIMITS = { k: 25, seed: 99, points: 5000 };
export const STARTS = { box: "box", sample: "sample", plus: "k-means++" };
export const GOALS = { trap: "Trap the algorithm", empty: "Empty a cluster", beat: "Beat the best known SSE" };

const listed = (pairs) => pairs.map((pair) => pair.join("_")).join("~");

function checksum(text) {
  let sum = 0;
  for (const letter of text) sum = (Math.imul(sum, 31) + letter.codePointAt(0)) >>> 0;
  return sum.toString(36);
}

export function toLink({ data, k, start, seed, step, goal, placed, drawn }) {
  const [c, p] = [listed(placed ?? []), listed(drawn)];
  const parts = { data, k, start, seed, step, goal, c, p, sum: (c || p) && checksum(`${c}&${p}`), v: 1 };
  // The version comes last, so that a link that has lost its end is always noticed.
  return Object.entries(parts).filter(([, value]) => value !== "").map((pair) => pair.join("=")).join("&");
}

/** The state that a link holds. Throws an Error that says what is wrong with it. */
export function fromLink(text, sets) {
  const parts = new URLSearchParams(text);
  const get = (name) => parts.get(name) ?? "";
  const refuse = (why) => { throw new Error(why); };
  if (get("v") !== "1") refuse(/^\d+$/.test(get("v")) ? "it is from another version of the book" : "its end is missing");

  const choice = (name, options) =>
    Object.hasOwn(options, get(name)) ? get(name) : refuse(`its “${name}” is not one that the playground has`);
  const count = (name, least, most) =>
    /^\d+$/.test(get(name)) && +get(name) >= least && +get(name) <= most
      ? +get(name)
      : refuse(`its “${name}” must be a whole number from ${least} to ${most}`);
  const pairs = (name) => {
    const found = get(name) ? get(name).split("~").map((pair) => pair.split("_").map(Number)) : [];
    if (found.length > LIMITS.points) refuse(`it has more than ${LIMITS.points} points`);
    const sound = found.every((pair) => pair.length === 2 && pair.every((value) => Math.abs(value) < 1e100));
    return sound ? found : refuse("some of its coordinates are not numbers");
  };

  const state = {
    data: choice("data", sets), k: count("k", 1, LIMITS.k), start: choice("start", STARTS),
    seed: count("seed", 0, LIMITS.seed), step: count("step", 0, 20000),
    goal: get("goal") && choice("goal", GOALS), placed: get("c") ? pairs("c") : null, drawn: pairs("p"),
  };
  if (get("sum") !== (get("c") || get("p") ? checksum(`${get("c")}&${get("p")}`) : "")) refuse("its coordinates have been changed");
  if (state.placed && state.placed.length !== state.k) refuse("it does not have K centroids");
  return state;
}
