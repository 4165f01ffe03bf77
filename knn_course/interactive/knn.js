// KNN for two features, written a second time so that the playground needs no Python.
// A browser test holds it equal to KNNClassifier and to scikit-learn's scalers.

const TIE = 1e-9;
const COSINE_ROUNDING = 1e-12;

const sum = (values) => values.reduce((total, value) => total + value, 0);
const mean = (values) => sum(values) / values.length;

// Each takes a column, and gives the center and the unit to measure it by.
// A constant column keeps a unit of 1.
const SCALERS = {
  none: () => [0, 1],
  standard(column) {
    const center = mean(column);
    const variance = mean(column.map((value) => (value - center) ** 2));
    const rounding = (column.length * center * Number.EPSILON) ** 2;
    return [center, variance > rounding ? Math.sqrt(variance) : 1];
  },
  minmax(column) {
    const low = Math.min(...column);
    const range = Math.max(...column) - low;
    return [low, range < 10 * Number.EPSILON ? 1 : range];
  },
};

const gap = (a, b, feature) => Math.abs(a[feature] - b[feature]);

const METRICS = {
  euclidean(a, b) {
    const length = Math.sqrt(gap(a, b, 0) ** 2 + gap(a, b, 1) ** 2);
    return length > 1e-150 && length < 1e150 ? length : METRICS.minkowski(a, b, 2);
  },
  manhattan: (a, b) => gap(a, b, 0) + gap(a, b, 1),
  chebyshev: (a, b) => Math.max(gap(a, b, 0), gap(a, b, 1)),
  minkowski(a, b, p) {
    // Measured in units of the larger gap, no power can overflow.
    const larger = Math.max(gap(a, b, 0), gap(a, b, 1));
    const smaller = Math.min(gap(a, b, 0), gap(a, b, 1));
    return larger && larger * (1 + (smaller / larger) ** p) ** (1 / p);
  },
  cosine(a, b) {
    const similarity = a[0] * b[0] + a[1] * b[1]; // Both have length 1: see `prepare`.
    return 1 - (Math.abs(similarity) > 1 - COSINE_ROUNDING ? Math.sign(similarity) : similarity);
  },
};

// `codes` gives each row's class as 0, 1, 2... The result is null if cosine meets a row
// at the origin, and `predict` gives null if it meets a query there.
function fit(rows, codes, { k, metric, p, weights, scaling }) {
  const scales = [0, 1].map((feature) => SCALERS[scaling](rows.map((row) => row[feature])));
  const scale = (point) => scales.map(([center, unit], at) => (point[at] - center) / unit);
  const unscale = (point) => scales.map(([center, unit], at) => point[at] * unit + center);
  const measure = METRICS[metric];
  const slack = metric === "cosine" ? COSINE_ROUNDING : 0;
  const reach = (distance) => Math.max(distance * (1 + TIE), distance + slack);

  function prepare(point) {
    const [x, y] = scale(point);
    if (metric !== "cosine") return [x, y];
    // Standardizing can leave the mean a hair off the origin.
    if (METRICS.chebyshev([x, y], [0, 0]) <= (scaling === "standard" ? TIE : 0)) return null;
    return [x / Math.hypot(x, y), y / Math.hypot(x, y)];
  }

  const points = rows.map(prepare);
  if (points.includes(null)) return null;
  const sizes = Array(Math.max(...codes) + 1).fill(0);
  for (const code of codes) sizes[code] += 1;
  let neighbors = rows.map((_, row) => ({ row }));

  function predict(query) {
    const spot = prepare(query);
    if (!spot) return null;
    // Any K rows put a limit on the K-th distance. On a map, the last spot's put a tight one.
    let limit = 0;
    for (const { row } of neighbors) limit = Math.max(limit, reach(measure(spot, points[row], p)));
    const near = [];
    for (let row = 0; row < rows.length; row++) {
      // Powers are slow, and no Minkowski distance is less than the larger gap.
      if (metric === "minkowski" && METRICS.chebyshev(spot, points[row]) > limit) continue;
      const level = measure(spot, points[row], p);
      if (level <= limit) near.push({ row, code: codes[row], level, seats: 0 });
    }
    neighbors = seat(near, k, reach);
    return { neighbors, ...vote(neighbors, weights, sizes) };
  }

  return { predict, scale, unscale };
}

// Tie rule 1: equally near rows share the seats that they tie for.
function seat(near, k, reach) {
  near.sort((a, b) => a.level - b.level);
  for (let at = 1; at < near.length; at++) {
    if (near[at].level <= reach(near[at - 1].level)) near[at].level = near[at - 1].level;
  }
  const last = near[k - 1].level;
  const seated = near.filter(({ level }) => level <= last);
  const ahead = seated.findIndex(({ level }) => level === last);
  const shared = (k - ahead) / (seated.length - ahead);
  for (const neighbor of seated) neighbor.seats = neighbor.level < last ? 1 : shared;
  return seated;
}

// Tie rule 2: a split vote goes to the class with the nearest member, then to the larger class.
function vote(neighbors, weights, sizes) {
  const votes = sizes.map(() => 0);
  const nearest = sizes.map(() => Infinity);
  for (const { code, level, seats } of neighbors) {
    // In proportion to 1 / distance, written so that exact matches take all the say.
    votes[code] += seats * (weights === "distance" && level > 0 ? neighbors[0].level / level : 1);
    nearest[code] = Math.min(nearest[code], level);
  }
  const total = sum(votes);
  const shares = votes.map((count) => count / total);
  const leaders = best([...sizes.keys()], (code) => shares[code], TIE);
  const closest = best(leaders, (code) => -nearest[code]);
  const largest = best(closest, (code) => sizes[code]);
  const splits = [leaders, closest, largest].filter((running) => running.length > 1).length;
  return { shares, winner: largest[0], tieBreak: [null, "byNearest", "bySize", "byName"][splits] };
}

function best(codes, score, tolerance = 0) {
  const top = Math.max(...codes.map(score));
  return codes.filter((code) => score(code) >= top * (1 - tolerance));
}
