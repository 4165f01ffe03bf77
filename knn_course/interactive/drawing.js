// Brings the picture that Python drew up to date.

const SLICE_MS = 10; // How long the map may keep the page busy at a stretch.
const COARSEST = 10; // Cells along a side of the map. Each pass doubles them.

const fraction = ({ low, high }, value) => (value - low) / (high - low);
const along = ({ low, high }, part) => low + part * (high - low);
const halfUp = (value) => Math.floor(value + 0.500001);
const fill = (sentence, values) => sentence.replace(/{(\w+)}/g, (_, name) => values[name]);

function place([x, y], { axes, side }) {
  return [fraction(axes[0], x), 1 - fraction(axes[1], y)].map((part) => Math.round(side * part));
}

function stamp(shape, points, setup) {
  return points.map((point) => `M${place(point, setup).join(" ")}${shape}`).join("");
}

function drawRows(root, setup, rows, codes) {
  root.querySelectorAll(".knn-rows").forEach((path, code) => {
    const members = rows.filter((_, row) => codes[row] === code);
    path.setAttribute("d", stamp(setup.shapes[code], members, setup));
  });
}

function drawQuery(root, setup, query, near, edge) {
  const [x, y] = place(query, setup);
  const outline = edge.length ? stamp("", edge, setup).replace(/(?!^)M/g, "L") + "z" : "";
  root.querySelector(".knn-plot").style.cssText = `--x:${x};--y:${y};--near:${near.length}`;
  root.querySelector(".knn-spokes").setAttribute("d", stamp(`L${x} ${y}`, near, setup));
  root.querySelector(".knn-rings").setAttribute("d", stamp(setup.ring, near, setup));
  root.querySelector(".knn-reach").setAttribute("d", outline);
}

// Go around the spots that are as far from the query as its last neighbor.
function edgeOf(model, query, radius, { metric, p }, { axes }) {
  const [x, y] = model.scale(query);
  const arc = (middle, half) =>
    Array.from({ length: 241 }, (_, step) => middle + half * (step / 120 - 1))
      .map((angle) => [Math.cos(angle), Math.sin(angle)]);
  if (metric === "cosine") {
    const corners = ["low", "high"].flatMap((end) => model.scale(axes.map((axis) => axis[end])));
    const far = 2 * Math.max(...corners.map(Math.abs));
    const rim = arc(Math.atan2(y, x), Math.acos(1 - radius));
    return [[0, 0], ...rim.map(([u, v]) => [far * u, far * v])].map(model.unscale);
  }
  return arc(0, Math.PI).map(([u, v]) => {
    const stretch = radius / METRICS[metric]([u, v], [0, 0], p);
    return model.unscale([x + stretch * u, y + stretch * v]);
  });
}

function drawTally(root, shares, k) {
  root.querySelectorAll(".knn-tally > div").forEach((line, code) => {
    const share = shares?.[code] ?? 0;
    line.style.setProperty("--share", share);
    line.querySelector("b").textContent = halfUp(100 * k * share) / 100;
  });
}

// Writing the same words again would make a screen reader repeat them.
function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

// Paint a rough map now, and sharpen it between the reader's moves.
function drawMap(canvas, setup, model, k) {
  const finest = k > 25 ? 160 : 320; // A large K is slow, and its map has little detail.
  const passes = mapPasses(setup.axes, finest, (spot) => model?.predict(spot)?.winner ?? -1);
  clearTimeout(canvas.nextSlice);
  (function slice() {
    const deadline = performance.now() + SLICE_MS;
    let sharpest, done;
    while (!done && performance.now() < deadline) {
      const step = passes.next();
      [sharpest, done] = [step.value ?? sharpest, step.done];
    }
    if (sharpest) paint(canvas, sharpest, setup.colors);
    canvas.classList.toggle("knn-rough", !done);
    if (!done) canvas.nextSlice = setTimeout(slice);
  })();
}

// Yield each finished map, and also between its lines, to give the caller a break.
// The last two passes look only where two classes meet.
function* mapPasses(axes, finest, winnerAt) {
  let rough;
  for (let cells = COARSEST; cells <= finest; cells *= 2) {
    const map = [];
    for (let down = 0; down < cells; down++) {
      const y = along(axes[1], 1 - (down + 0.5) / cells);
      map.push(new Int8Array(cells).map((_, across) =>
        cells > finest / 4 && isInland(rough, down >> 1, across >> 1)
          ? rough[down >> 1][across >> 1]
          : winnerAt([along(axes[0], (across + 0.5) / cells), y])));
      yield null;
    }
    yield (rough = map);
  }
}

function isInland(map, down, across) {
  const here = map[down][across];
  for (let line = Math.max(down - 1, 0); line <= down + 1 && line < map.length; line++) {
    for (let cell = Math.max(across - 1, 0); cell <= across + 1 && cell < map.length; cell++) {
      if (map[line][cell] !== here) return false;
    }
  }
  return true;
}

function paint(canvas, map, colors) {
  canvas.style.backgroundImage = "none";
  canvas.width = canvas.height = map.length;
  const pen = canvas.getContext("2d");
  map.forEach((line, down) => {
    for (let start = 0, end = 1; start < line.length; end++) {
      if (line[end] === line[start]) continue;
      pen.fillStyle = colors[line[start]] ?? "transparent";
      pen.fillRect(start, down, end - start, 1);
      start = end;
    }
  });
}
