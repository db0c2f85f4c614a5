// The playground's challenges: where each begins, and how it is checked.
import { formatNumber } from "../drawing/stage.js";

export const OPENINGS = {
  trap: { data: "four", k: 4, start: "plus" },
  empty: { data: "beans", k: 3, start: "sample" },
  beat: { data: "grid", k: 25, start: "plus" },
};

/** {met, words} for the half-steps seen so far. `bestKnown()` is the best of ten automatic runs. */
export function judgeGoal(goal, seen, bestKnown) {
  const { kind, sse } = seen.at(-1);
  if (goal === "empty") {
    const met = seen.some(({ sizes }) => sizes?.includes(0));
    return { met, words: met ? "Done: a cluster had no points." : "Make a cluster lose all its points. Can you do it mid-run, too?" };
  }
  const best = bestKnown();
  if (goal === "trap") {
    const met = kind === "end" && sse > 1.1 * best;
    const task = `Place the centroids so that the loop finishes with an SSE above ${formatNumber(1.1 * best)}.`;
    return { met, words: met ? `Done: it is stuck, far above ${formatNumber(best)}.` : `${kind === "end" ? "Not trapped. " : ""}${task}` };
  }
  const met = sse !== null && sse < best * (1 - 1e-9);
  const task = `The best of ten k-means++ runs has SSE ${formatNumber(best)}. Drag centroids and play to get below it.`;
  return { met, words: met ? `Done: you beat ${formatNumber(best)}, the best of ten runs.` : task };
}
