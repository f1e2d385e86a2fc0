"""Tells our leaks from the toolkit's, in LeakSanitizer's report.

A suppression cannot: it fits any frame of a stack, and nearly every stack has one of GTK's.
"""

import re

# Only the slow way of unwinding sees through libraries that have no frame pointers.
OPTIONS = "detect_leaks=1:fast_unwind_on_malloc=0:malloc_context_size=14"

NOT_OURS = [
    r"libfontconfig",  # keeps its caches behind offsets, which look like lost pointers
    r"g_date_time_new_now_utc .*\n.*libgtk",  # GTK 4.8, as it writes the list of recent files
    # GTK 4.8 keeps the task with which it has tried to read an empty clipboard.
    r"libgtk.*\n.* in gdk_clipboard_read_text_async ",
    r"g_strdup .*\n.*adw_about_window_add_legal_section",  # libadwaita 1.2 keeps the copyright
]


def find_ours(report):
    """Those that our code allocated, or had a library allocate."""
    leaks = re.findall(r"^(?:Direct|Indirect) leak .*?\n\n", report, re.M | re.S)
    ours = re.compile(r" in (?!main )\w+ \S*src/[\w/]+/ff-")
    theirs = re.compile("|".join(NOT_OURS))
    return [leak for leak in leaks if ours.search(leak) and not theirs.search(leak)]


def strip(report):
    """All that is not about leaks."""
    return re.sub(r"\n=+\n==\d+==ERROR: LeakSanitizer.*allocation\(s\)\.\n", "", report, flags=re.S)
