"""A student's file to a clean DataFrame."""

from knn_course.tables.reading import read_table

__all__ = ["read_table"]
