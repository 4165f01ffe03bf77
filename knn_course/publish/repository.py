"""Addresses that follow from the URL of the course's GitHub repository."""

import re
from urllib.parse import urlencode

from knn_course.publish import PublishError

# Colab opens notebooks from GitHub only, so publishing copies colab/ to this branch.
COLAB_BRANCH = "colab-notebooks"


class Repository:
    """A repository on GitHub."""

    def __init__(self, url: str) -> None:
        match = re.fullmatch(r"https://github\.com/([\w.-]+/[\w.-]+?)(?:\.git)?/?", url)
        if not match:
            raise PublishError(
                f"{url!r} is not a GitHub repository's URL. Write https://github.com/OWNER/NAME."
            )
        self.name = match[1]
        self.url = f"https://github.com/{self.name}"
        self.requirement = f"knn-course @ git+{self.url}"

    def colab(self, notebook: str) -> str:
        """Give the address that opens a file of the site's colab/ folder in Colab."""
        return (
            f"https://colab.research.google.com/github/{self.name}/blob/{COLAB_BRANCH}/{notebook}"
        )

    def report(self, page: str) -> str:
        """Give the address of a new issue about a page."""
        return f"{self.url}/issues/new?{urlencode({'title': f'Mistake in {page}'})}"
