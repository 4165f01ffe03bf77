"""Chapters to notebooks to a site. Nothing here is needed to use the rest of the package."""


class PublishError(RuntimeError):
    """Something that the user can put right, told without a traceback."""
