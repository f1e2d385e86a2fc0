"""Reading the program's error messages."""

import re


def without_operation(message):
    """Turns "NAME: Error opening file PATH: cause" into "NAME: cause". GLib words the middle."""
    return re.sub(r": Error .*(?=: )", "", message)
