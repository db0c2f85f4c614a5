// Add-on for bisecting: every candidate split's total, and the tree so far.
import { addon } from "./replay.js";
import { GREY, INK, element, formatNumber, markerIcon, svgElement } from "./drawing/stage.js";

addon.below = (panel, { view, frame, step, colours }) => {
  panel.replaceChildren();
  panel.style.cssText = "display:flex;flex-wrap:wrap;gap:4px 20px;min-height:11em";
  const list = element("div", "kb-candidates", panel);
  list.style.flex = "1 1 220px";
  element("b", "", list, step ? `What we could have split, and the total ${view.measure} after it:` : "No split has been tried yet.");
  for (const [cluster, total, chosen, size] of frame.extra.candidates) {
    const line = element("div", "", element("div", "", list));
    line.className = "kb-size";
    line.append(markerIcon(cluster, colours), ` cluster of ${size}: ${formatNumber(total)}${chosen ? " ← lowest" : ""}`);
  }

  const halvesOf = (node) => (node.halves?.[0].born <= step ? node.halves : []);
  const depthOf = (node) => 1 + Math.max(0, ...halvesOf(node).map(depthOf));
  const [gapX, gapY] = [300 / (step + 1), Math.min(48, 116 / Math.max(1, depthOf(frame.extra.tree) - 1))];
  const svg = svgElement("svg", { viewBox: "0 0 300 170", role: "img", style: "flex:1 1 260px;max-width:360px" }, panel);
  svg.setAttribute("aria-label", `The tree of splits, with clusters of ${frame.sizes.join(", ")} points at its tips`);
  const branches = svgElement("g", { stroke: GREY, fill: "none" }, svg);
  let leaves = 0;
  function place(node, y) {
    const below = halvesOf(node).map((half) => place(half, y + gapY));
    const x = below.length ? (below[0] + below[1]) / 2 : gapX * (leaves++ + 0.5);
    const words = { "font-size": 12, fill: INK, "text-anchor": "middle" };
    if (below.length) {
      svgElement("path", { d: `M${below[0]} ${y + gapY}V${y}H${below[1]}V${y + gapY}` }, branches);
      svgElement("rect", { x: x - 13, y: y - 8, width: 26, height: 16, rx: 8, fill: "#e6e8eb" }, svg);
    } else {
      const icon = svg.appendChild(markerIcon(node.cluster, colours));
      for (const [name, value] of Object.entries({ x: x - 10, y: y - 10, width: 20, height: 20 })) icon.setAttribute(name, value);
    }
    svgElement("text", { x, y: y + (below.length ? 4 : 23), ...words }, svg, node.size);
    return x;
  }
  place(frame.extra.tree, 14);
};
