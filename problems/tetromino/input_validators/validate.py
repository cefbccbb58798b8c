"""Exits with 42 if standard input is a legal grid, and with 43 if it is not."""

import re
import sys

HEADER = re.compile(rb"([1-9][0-9]{0,2}) ([1-9][0-9]{0,2})")
VALUES = frozenset(b"%d" % value for value in range(1, 1001))


def find_fault(data: bytes) -> str | None:
    if not data.endswith(b"\n"):
        return "the last line has no line end"
    first, *lines = data[:-1].split(b"\n")
    header = HEADER.fullmatch(first)
    if header is None:
        return "line 1: expected N and M"
    rows, columns = map(int, header.groups())
    if not (4 <= rows <= 500 and 4 <= columns <= 500):
        return "line 1: N and M must be from 4 to 500"
    if len(lines) != rows:
        return f"expected {rows} rows, found {len(lines)}"
    for number, line in enumerate(lines, start=2):
        values = line.split(b" ")
        if len(values) != columns or not VALUES.issuperset(values):
            return f"line {number}: expected {columns} integers from 1 to 1000, one space apart"
    return None


def main() -> int:
    fault = find_fault(sys.stdin.buffer.read())
    if fault is None:
        return 42
    print(fault, file=sys.stderr)
    return 43


if __name__ == "__main__":
    sys.exit(main())
