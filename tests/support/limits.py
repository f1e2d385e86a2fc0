"""Holds a process to 1 GiB."""

import os
import subprocess


def is_sanitized() -> bool:
    return b"libasan" in subprocess.check_output(["ldd", os.environ["FIVEFOLD_CLI"]])


def cap_memory() -> list[str]:
    """What to put before a command. AddressSanitizer reserves terabytes, and has its own cap."""
    if is_sanitized():
        return ["env", f"ASAN_OPTIONS={os.environ.get('ASAN_OPTIONS', '')}:hard_rss_limit_mb=1024"]
    return ["prlimit", f"--as={1 << 30}"]
