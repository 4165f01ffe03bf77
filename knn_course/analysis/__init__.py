"""From a table to a whole, honest analysis. Start reading at `procedure.study`."""

from knn_course.analysis.pipeline import Tidy
from knn_course.analysis.procedure import study
from knn_course.analysis.result import Study
from knn_course.analysis.splitting import split
from knn_course.analysis.target import labeled_rows

__all__ = ["Study", "Tidy", "labeled_rows", "split", "study"]
