"""Exits with 42 if standard input is a legal picture of rectangles, and with 43 if it is not."""

import re
import sys
from itertools import combinations
from typing import NamedTuple

Cell = tuple[int, int]


class Rectangle(NamedTuple):
    top: int
    left: int
    bottom: int
    right: int

    def horizontal(self) -> set[Cell]:
        columns = range(self.left, self.right + 1)
        return {(row, column) for row in (self.top, self.bottom) for column in columns}

    def vertical(self) -> set[Cell]:
        rows = range(self.top, self.bottom + 1)
        return {(row, column) for row in rows for column in (self.left, self.right)}


def find_rectangles(lines: list[str]) -> list[Rectangle]:
    """Pairs the columns whose first and last + agree. Drawing the result shows if that was right."""
    open_edges: dict[tuple[int, int], int] = {}
    rectangles = []
    for column, cells in enumerate(map("".join, zip(*lines))):
        top, bottom = span = cells.find("+"), cells.rfind("+")
        if span in open_edges:
            rectangles.append(Rectangle(top, open_edges.pop(span), bottom, column))
        elif top < bottom:
            open_edges[span] = column
    return rectangles


def draw(rectangles: list[Rectangle]) -> dict[Cell, str]:
    horizontal = {cell for rectangle in rectangles for cell in rectangle.horizontal()}
    vertical = {cell for rectangle in rectangles for cell in rectangle.vertical()}
    return (
        dict.fromkeys(horizontal, "-")
        | dict.fromkeys(vertical, "|")
        | dict.fromkeys(horizontal & vertical, "+")
    )


def four_kinds_suffice(crossed: list[list[int]], kinds: list[int]) -> bool:
    if len(kinds) == len(crossed):
        return True
    taken = {kinds[earlier] for earlier in crossed[len(kinds)]}
    # Kinds that are still unused are alike, so only the first of them is worth a try.
    choices = set(range(min(4, len(set(kinds)) + 1))) - taken
    return any(four_kinds_suffice(crossed, [*kinds, kind]) for kind in choices)


def find_drawing_fault(lines: list[str]) -> str | None:
    rectangles = find_rectangles(lines)
    if not 1 <= len(rectangles) <= 12:
        return f"expected 1 to 12 rectangles, found {len(rectangles)}"
    cells = draw(rectangles)
    for row, line in enumerate(lines):
        for column, cell in enumerate(line):
            if cell != cells.get((row, column), " "):
                return f"line {row + 1}, column {column + 1}: does not match any whole rectangle"
    if any(a.horizontal() & b.horizontal() for a, b in combinations(rectangles, 2)):
        return "two rectangles share a piece of an edge"
    pluses = {place for place, cell in cells.items() if cell == "+"}
    for row, column in pluses:
        if any((row + r, column + c) in pluses for r, c in ((0, 1), (1, -1), (1, 0), (1, 1))):
            return f"line {row + 1}, column {column + 1}: two + touch"
    outlines = [rectangle.horizontal() | rectangle.vertical() for rectangle in rectangles]
    crossed = [[i for i in range(j) if outlines[i] & outline] for j, outline in enumerate(outlines)]
    return None if four_kinds_suffice(crossed, []) else "four kinds of brackets are not enough"


def find_fault(data: bytes) -> str | None:
    if not re.fullmatch(rb"(?:[-+| ]{1,80}\n){1,80}", data):
        return "expected 1 to 80 lines, each of 1 to 80 of the characters +, -, | and space"
    lines = data.decode("ascii").splitlines()
    if any(len(line) != len(lines[0]) for line in lines):
        return "the lines differ in length"
    if lines[0].isspace() or all(line[0] == " " for line in lines):
        return "the picture must touch the first row and the first column"
    return find_drawing_fault(lines)


def main() -> int:
    fault = find_fault(sys.stdin.buffer.read())
    if fault is None:
        return 42
    print(fault, file=sys.stderr)
    return 43


if __name__ == "__main__":
    sys.exit(main())
