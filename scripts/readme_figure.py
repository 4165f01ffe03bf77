"""Draw docs/fish.png, the figure at the top of the README."""

from pathlib import Path

import matplotlib.pyplot as plt
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from knn_course import KNNClassifier, datasets, explain, plots

fish = datasets.fish()
X, y, query = fish[["length (cm)", "weight (g)"]], fish["species"], [25, 150]
models = {
    "In raw units": KNNClassifier(),
    "Standardized": make_pipeline(StandardScaler(), KNNClassifier()),
}

plots.use_style()
figure, axes = plt.subplots(1, 2, figsize=(9, 3.4))
for ax, (name, model) in zip(axes, models.items(), strict=True):
    plots.neighbors(model.fit(X, y), X, y, query, ax=ax)
    ax.set_title(f"{name}, the star is a {explain(model, query).prediction}")
figure.savefig(Path(__file__).parents[1] / "docs" / "fish.png", dpi=100)
