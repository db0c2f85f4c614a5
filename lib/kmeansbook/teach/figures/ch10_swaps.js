// Add-on for the swap search: an arrow from the centroid that will move to where it will go.
import { addon } from "../replay.js";
import { INK } from "../drawing/stage.js";

addon.over = (stage, { frame }) => {
  if (!frame.extra) return;
  const [from, to] = frame.extra;
  const wing = (side) => {
    const [dx, dy] = [from[0] - to[0], from[1] - to[1]];
    const size = (stage.toData([14, 0])[0] - stage.toData([0, 0])[0]) / Math.hypot(dx, dy);
    return [to[0] + size * (dx - 0.5 * side * dy), to[1] + size * (dy + 0.5 * side * dx)];
  };
  stage.paths([[from, to], [wing(1), to, wing(-1)]], { stroke: INK, width: 2.5 });
};
