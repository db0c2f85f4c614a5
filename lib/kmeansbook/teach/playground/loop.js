// The plain loop of loop.py, for any number of columns, where the reader chooses the start or the points.

export function squared(a, b) {
  let sum = 0;
  for (let axis = 0; axis < a.length; axis++) sum += (a[axis] - b[axis]) ** 2;
  return sum;
}

export function total(costs) {
  let sum = 0;
  for (let row = 0; row < costs.length; row++) sum += costs[row];
  return sum;
}

function assign(points, centroids) {
  const labels = new Int32Array(points.length);
  const costs = new Float64Array(points.length);
  for (let row = 0; row < points.length; row++) {
    const point = points[row];
    let least = Infinity;
    for (let cluster = 0; cluster < centroids.length; cluster++) {
      const cost = squared(point, centroids[cluster]);
      if (cost < least) { // so a tie goes to the lowest number
        least = cost;
        labels[row] = cluster;
      }
    }
    costs[row] = least;
  }
  return { labels, costs };
}

function update(points, labels, k) {
  const members = Array.from({ length: k }, () => []);
  for (let row = 0; row < points.length; row++) members[labels[row]].push(points[row]);
  const mean = (some) =>
    some[0].map((first, axis) => first + some.reduce((sum, point) => sum + (point[axis] - first), 0) / some.length);
  const centroids = members.map((some) => (some.length ? mean(some) : null));
  centroids.forEach((centroid, cluster) => {
    if (centroid) return;
    const { costs } = assign(points, centroids.filter(Boolean));
    centroids[cluster] = points[costs.indexOf(Math.max(...costs))];
  });
  return centroids;
}

/** Yields the start, then each half-step as {kind, round, centroids, labels, sse, sizes, changed}. */
export function* halfSteps(points, start) {
  let centroids = start;
  let previous = [];
  yield { kind: "start", centroids, labels: null, sse: null, sizes: null };
  for (let round = 1; round <= 10000; round++) {
    const { labels, costs } = assign(points, centroids);
    const sizes = centroids.map(() => 0);
    let changed = 0;
    labels.forEach((label, row) => {
      sizes[label]++;
      changed += label !== previous[row];
    });
    yield { kind: changed ? "assign" : "end", round, centroids, labels, sse: total(costs), sizes, changed };
    if (!changed) return;
    centroids = update(points, labels, start.length);
    const sse = total(points.map((point, row) => squared(point, centroids[labels[row]])));
    yield { kind: "update", round, centroids, labels, sse, sizes };
    previous = labels;
  }
}

/** Numbers from 0 to 1 that depend only on the seed. Links rely on this recipe: never change it. */
function randomFrom(seed) {
  let count = Math.imul(seed + 1, 0x2545f491);
  return () => {
    count = (count + 0x9e3779b9) | 0;
    let bits = count;
    for (const factor of [0x85ebca6b, 0xc2b2ae35]) bits = Math.imul(bits ^ (bits >>> 15), factor);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** K first centroids. `kind` is "box", "sample" or "plus". The points must hold K different ones. */
export function makeStart(points, k, kind, seed) {
  const random = randomFrom(seed);
  if (kind === "box") {
    const columns = points[0].map((_, axis) => {
      const values = points.map((point) => point[axis]);
      const [low, high] = [Math.min(...values), Math.max(...values)];
      return Array.from({ length: k }, () => low + random() * (high - low));
    });
    return columns[0].map((_, row) => columns.map((column) => column[row]));
  }
  const chosen = [];
  while (chosen.length < k) {
    const { costs } = assign(points, chosen);
    const weights = costs.map((cost) => (kind === "plus" && chosen.length ? cost : Math.sign(cost)));
    let left = random() * total(weights);
    const row = weights.findIndex((weight) => {
      left -= weight;
      return left < 0;
    });
    chosen.push(points.at(row));
  }
  return chosen;
}

/** The lowest SSE of ten k-means++ runs. */
export function bestOfTen(points, k) {
  const endOf = (seed) => [...halfSteps(points, makeStart(points, k, "plus", seed))].at(-1).sse;
  return Math.min(...Array.from({ length: 10 }, (_, seed) => endOf(seed)));
}
