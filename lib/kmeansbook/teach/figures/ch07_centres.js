// Chapter 7's three candidates for the middle of three places. A place is [lat, lon], in degrees.

export const DEGREE = Math.PI / 180;
export const dotOf = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const crossOf = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
const lengthOf = (arrow) => Math.sqrt(dotOf(arrow, arrow));
const angleOf = (a, b) => Math.atan2(lengthOf(crossOf(a, b)), dotOf(a, b));
const meanOf = (rows) => rows[0].map((_, axis) => rows.reduce((sum, row) => sum + row[axis], 0) / rows.length);
const squaredAngles = (arrows, here) => arrows.reduce((sum, there) => sum + angleOf(here, there) ** 2, 0);

/** An arrow stretched to length 1, or null if it has no length to stretch. */
function normalised(arrow) {
  const length = lengthOf(arrow);
  return length > 1e-9 ? arrow.map((part) => part / length) : null;
}

export function arrowOf([lat, lon]) {
  const level = Math.cos(lat * DEGREE);
  return [level * Math.cos(lon * DEGREE), level * Math.sin(lon * DEGREE), Math.sin(lat * DEGREE)];
}

export const placeOf = ([x, y, z]) => [Math.atan2(z, Math.hypot(x, y)) / DEGREE, Math.atan2(y, x) / DEGREE];

/** The chapter's walk: along the average of the paths to the places, until it stands still. */
function walkFrom(start, arrows) {
  let here = start;
  for (let moves = 0; moves < 2000; moves++) {
    const walk = [0, 0, 0];
    for (const there of arrows) {
      const upward = dotOf(there, here);
      const level = Math.sqrt(Math.max(1 - upward * upward, 1e-14));
      const stretch = Math.atan2(level, upward) / level / arrows.length;
      for (let axis = 0; axis < 3; axis++) walk[axis] += (there[axis] - upward * here[axis]) * stretch;
    }
    here = normalised([here[0] + walk[0], here[1] + walk[1], here[2] + walk[2]]);
    if (lengthOf(walk) < 1e-10) break;
  }
  return here;
}

/** Places that are far apart can have several local optima, so the walk starts from all round the globe. */
function trueCentre(arrows) {
  const around = [[50, 10.5], [-50, -169.5], [20, 130.5], [-20, -49.5], [30, -110.5], [-30, 69.5]].map(arrowOf);
  const ends = [normalised(meanOf(arrows)), ...around].filter(Boolean).map((start) => walkFrom(start, arrows));
  const costs = ends.map((end) => squaredAngles(arrows, end));
  const least = Math.min(...costs);
  const best = ends[costs.indexOf(least)];
  const tied = ends.some((end, row) => costs[row] < least + 1e-12 && angleOf(end, best) > 0.1 * DEGREE);
  return { place: placeOf(best), tied };
}

/** The mean of the degrees, the normalised mean and the true centre, each with its SSE in km², or null. */
export function threeCentres(places) {
  const arrows = places.map(arrowOf);
  const direction = normalised(meanOf(arrows));
  return [{ place: meanOf(places) }, direction && { place: placeOf(direction) }, trueCentre(arrows)].map(
    (centre) => centre && { ...centre, sse: 6371 ** 2 * squaredAngles(arrows, arrowOf(centre.place)) },
  );
}
