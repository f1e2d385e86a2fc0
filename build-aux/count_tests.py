"""Prints the number of test cases in Meson's JUnit reports; Meson itself counts only programs.

Usage: count_tests.py STATUS REPORT...
"""

import sys
from collections import Counter
from xml.etree import ElementTree


def outcome(case: ElementTree.Element) -> str:
    if case.find("failure") is not None or case.find("error") is not None:
        return "failed"
    return "passed" if case.find("skipped") is None else "skipped"


def main() -> None:
    status, *reports = sys.argv[1:]
    counts = Counter(
        outcome(case) for report in reports for case in ElementTree.parse(report).iter("testcase")
    )
    # A program can also fail outside its cases: by a crash, a leak or a time-out.
    if status != "0":
        counts["failed"] = max(counts["failed"], 1)
    if counts["skipped"]:
        print(f"{counts['skipped']} skipped; docs/development.md says which need what.")
    print(f"{counts['passed']} passed, {counts['failed']} failed")


if __name__ == "__main__":
    main()
