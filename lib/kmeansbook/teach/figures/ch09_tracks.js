// Add-on for storm tracks: each point is the end of a line, and so is each centroid.
import { addon } from "../replay.js";

addon.points = (stage, { view, points, labels, frame }) => {
  view.extra.forEach((track, row) => {
    stage.paths([track], { stroke: `${stage.colour(labels ? labels[row] : -1)}70` });
  });
  stage.points(points, labels);
  frame.extra.forEach((track, cluster) => {
    stage.paths([track], { stroke: "#fff", width: 7 });
    stage.paths([track], { stroke: stage.colour(cluster), width: 4 });
  });
};
