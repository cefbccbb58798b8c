"""Exits with 42 if standard input is a legal list of cases, and with 43 if it is not."""

import re
import sys

SIZE = re.compile(rb"[1-9][0-9]{0,2}")
VALUE = rb"(?:0|-?(?:1000000|[1-9][0-9]{0,5}))"
ROW = re.compile(VALUE + rb"(?: +" + VALUE + rb")*")


def find_fault(data: bytes) -> str | None:
    if not data.endswith(b"\n0\n"):
        return "expected at least one case, and then a last line with 0"
    lines = data.split(b"\n")[:-2]
    start = cases = cells = 0
    while start < len(lines):
        if not SIZE.fullmatch(lines[start]) or not 4 <= int(lines[start]) <= 100:
            return f"line {start + 1}: expected N, from 4 to 100"
        size = int(lines[start])
        rows = lines[start + 1 : start + 1 + size]
        if len(rows) != size:
            return f"line {start + 1}: expected {size} rows, found {len(rows)}"
        for number, row in enumerate(rows, start=start + 2):
            if not ROW.fullmatch(row) or len(row.split()) != size:
                return f"line {number}: expected {size} integers from -1000000 to 1000000"
        start += size + 1
        cases += 1
        cells += size * size
    if cases > 30:
        return f"{cases} cases are more than 30"
    if cells > 100_000:
        return f"{cells} numbers in the grids are more than 100000"
    return None


def main() -> int:
    fault = find_fault(sys.stdin.buffer.read())
    if fault is None:
        return 42
    print(fault, file=sys.stderr)
    return 43


if __name__ == "__main__":
    sys.exit(main())
