"""The one door through which text for students passes, so that it can be translated."""

from gettext import gettext as _

__all__ = ["_"]
