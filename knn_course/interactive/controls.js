// Listens to the reader, asks knn.js, and tells drawing.js.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

function start(root) {
  const setup = JSON.parse(root.dataset.setup);
  const find = (selector) => root.querySelector(selector);
  const form = find("form");
  const fields = form.elements;
  const boxes = [fields.x, fields.y];
  let rows, codes, query, settings, model;

  function begin() {
    [rows, codes] = [[...setup.rows], [...setup.codes]];
    query = boxes.map((box) => box.valueAsNumber);
  }

  function refit() {
    fields.k.max = fields.kBox.max = rows.length;
    const { k, metric, p, weights, scaling } = Object.fromEntries(new FormData(form));
    settings = { k: Number(k), metric, p: Number(p), weights, scaling };
    model = fit(rows, codes, settings);
    find("[data-line=p]").hidden = metric !== "minkowski";
    find("[value=cosine]").disabled = scaling === "minmax";
    find("[value=minmax]").disabled = metric === "cosine";
    answer();
  }

  function answer() {
    const result = model?.predict(query);
    const near = result?.neighbors ?? [];
    const edge = result ? edgeOf(model, query, near.at(-1).level, settings, setup) : [];
    drawQuery(root, setup, query, near.map(({ row }) => rows[row]), edge);
    drawTally(root, result?.shares, settings.k);
    say(find(".knn-verdict"), verdict(setup, model, result));
    say(find(".knn-notes"), notes(setup, settings, result, rows.length - setup.rows.length));
  }

  function redraw() {
    refit();
    drawRows(root, setup, rows, codes);
    drawMap(find("canvas"), setup, model, settings.k);
  }

  function moveTo(point) {
    query = point;
    boxes.forEach((box, at) => (box.value = query[at]));
    answer();
  }

  form.addEventListener("input", ({ target }) => {
    if (target === fields.code || !target.validity.valid) return;
    if (boxes.includes(target)) {
      query[boxes.indexOf(target)] = target.valueAsNumber;
      return answer();
    }
    const twin = { k: "kBox", kBox: "k", p: "pBox", pBox: "p" }[target.name];
    if (twin) fields[twin].value = target.value;
    redraw();
  });
  // A box that is left with an unusable number goes back to the one in use.
  form.addEventListener("change", ({ target }) => {
    const inUse = { kBox: settings.k, pBox: settings.p, x: query[0], y: query[1] };
    if (!target.validity.valid) target.value = inUse[target.name];
  });
  fields.add.addEventListener("click", () => {
    rows.push([...query]);
    codes.push(Number(fields.code.value));
    redraw();
  });
  fields.restart.addEventListener("click", () => {
    form.reset();
    begin();
    redraw();
  });
  followPointer(find(".knn-plot"), find(".knn-query"), setup.axes, moveTo);
  followArrows(find(".knn-query"), setup.axes, () => query, moveTo);

  // JupyterLab takes the keys for itself unless the very control in focus has this mark.
  for (const control of root.querySelectorAll("input, select, button")) {
    control.toggleAttribute("data-lm-suppress-shortcuts", true);
  }
  find("fieldset").disabled = find(".knn-query").disabled = false;
  begin();
  refit();
}

function verdict({ words, classes }, model, result) {
  if (!result) return model ? words.queryAtOrigin : words.rowAtOrigin;
  const percent = halfUp(100 * result.shares[result.winner]);
  return fill(words.verdict, { label: classes[result.winner], share: `${percent}%` });
}

function notes({ words }, { metric, scaling }, result, count) {
  const sharing = result?.neighbors.filter(({ seats }) => seats < 1) ?? [];
  const seats = halfUp(sum(sharing.map((neighbor) => neighbor.seats)));
  return [
    sharing.length && fill(words.sharedSeats, { rows: sharing.length, seats }),
    words[result?.tieBreak],
    metric === "cosine" && scaling === "standard" && words.meanIsOrigin,
    (metric === "cosine" || scaling === "minmax") && words.noPair,
    count && fill(words.added, { count }),
  ].filter(Boolean).join(" ");
}

// Give the nearest round value that is inside the picture.
function snap({ low, high, step }, value) {
  const steps = Math.max(Math.round(value / step), Math.floor(low / step) + 1);
  return Number((Math.min(steps, Math.ceil(high / step) - 1) * step).toPrecision(15));
}

function followPointer(plot, star, axes, moveTo) {
  function follow({ clientX, clientY }) {
    const { left, bottom, width, height } = plot.querySelector("svg").getBoundingClientRect();
    const parts = [(clientX - left) / width, (bottom - clientY) / height];
    moveTo(axes.map((axis, at) => snap(axis, along(axis, parts[at]))));
  }

  // A finger drags only the star and taps elsewhere, so that a swipe still scrolls the page.
  plot.addEventListener("pointerdown", (event) => {
    const onStar = star.contains(event.target);
    if (event.button || (event.pointerType === "touch" && !onStar)) return;
    plot.setPointerCapture(event.pointerId);
    if (!onStar) follow(event);
  });
  plot.addEventListener("pointermove", (event) => {
    if (plot.hasPointerCapture(event.pointerId)) follow(event);
  });
  plot.addEventListener("pointerup", (event) => {
    if (event.pointerType === "touch" && !plot.hasPointerCapture(event.pointerId)) follow(event);
    star.focus({ preventScroll: true });
  });
}

function followArrows(star, axes, where, moveTo) {
  star.addEventListener("keydown", (event) => {
    if (!(event.key in ARROWS) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    moveTo(where().map((value, at) => {
      const steps = ARROWS[event.key][at] * (event.shiftKey ? 10 : 1);
      return steps ? snap(axes[at], value + steps * axes[at].step) : value;
    }));
  });
}

// A notebook may run this script away from its output, so it starts whatever is still waiting.
for (const root of document.querySelectorAll(".knn-playground")) {
  if (root.querySelector("fieldset")?.disabled) start(root);
}
