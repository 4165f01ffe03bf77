"""The playground: a figure that a reader can play with, with no kernel and no network.

Python draws a still picture and writes every word. The scripts then move the picture's parts.
"""

from knn_course.interactive.widget import Playground, playground

__all__ = ["Playground", "playground"]
