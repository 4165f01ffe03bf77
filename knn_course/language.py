"""The one door through which text for students passes, so that it can be translated."""

from gettext import gettext as _

__all__ = ["N_", "_"]


def N_(message: str) -> str:
    """Mark a message that is defined now and passes through `_` when it is shown."""
    return message
