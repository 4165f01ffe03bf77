"""A student's file to a clean DataFrame. `reading` has the steps, in order."""

from knn_course.tables.reading import read_table

__all__ = ["read_table"]
