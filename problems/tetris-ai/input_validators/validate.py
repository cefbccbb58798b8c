"""Exits with 42 if standard input is a legal board, and with 43 if it is not."""

import re
import sys


def find_fault(data: bytes) -> str | None:
    if not re.fullmatch(rb"(?:[01]{10}\n){20}", data):
        return "expected 20 lines of 10 characters, each 0 or 1"
    for number, row in enumerate(data.split(), start=1):
        if number <= 4 and b"1" in row:
            return f"line {number}: the top four rows must be empty"
        if b"0" not in row:
            return f"line {number}: no row may be full"
    return None


def main() -> int:
    fault = find_fault(sys.stdin.buffer.read())
    if fault is None:
        return 42
    print(fault, file=sys.stderr)
    return 43


if __name__ == "__main__":
    sys.exit(main())
