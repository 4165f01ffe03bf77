"""`python -m knn_course`, for systems where the `knn-course` command is not on the PATH."""

from knn_course.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
