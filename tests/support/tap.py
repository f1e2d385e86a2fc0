"""A pytest plug-in that reports in TAP, so that Meson counts each case."""

import os

# TAP has standard output to itself; pytest's own report goes to standard error.
tap = os.fdopen(os.dup(1), "w", buffering=1)
os.dup2(2, 1)

reported = []


def emit(report):
    reported.append(report.nodeid)
    result = "not ok" if report.failed else "ok"
    note = f" # SKIP {report.longrepr[2]}" if report.skipped else ""
    print(f"{result} {len(reported)} {report.nodeid.replace('#', '')}{note}", file=tap)


def pytest_collectreport(report):
    if report.failed:
        emit(report)


def pytest_runtest_logreport(report):
    if report.when == "call" or not report.passed:
        emit(report)


def pytest_sessionfinish():
    print(f"1..{len(reported)}", file=tap)
