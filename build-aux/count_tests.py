"""Prints the number of test cases in Meson's JUnit report; Meson itself counts only programs."""

import sys
from collections import Counter
from xml.etree import ElementTree


def outcome(case: ElementTree.Element) -> str:
    if case.find("failure") is not None or case.find("error") is not None:
        return "failed"
    return "passed" if case.find("skipped") is None else "skipped"


def main() -> None:
    counts = Counter(outcome(case) for case in ElementTree.parse(sys.argv[1]).iter("testcase"))
    # A program can also fail outside its cases: by a crash, a leak or a time-out.
    if sys.argv[2] != "0":
        counts["failed"] = max(counts["failed"], 1)
    if counts["skipped"]:
        print(f"{counts['skipped']} skipped; docs/development.md says which need what.")
    print(f"{counts['passed']} passed, {counts['failed']} failed")


if __name__ == "__main__":
    main()
