"""Chapters to notebooks to a site. Nothing here is needed to use the rest of the package."""
