"""Keeps each outline as a set of cells: two rectangles cross when their sets meet."""

import sys

Outline = set[tuple[int, int]]
KINDS = ("()", "[]", "{}", "<>")


def choose(crossed: list[list[int]], kinds: list[str]) -> list[str] | None:
    """Extends the kinds chosen so far. `crossed` lists the earlier rectangles that each one crosses."""
    if len(kinds) == len(crossed):
        return kinds
    taken = {kinds[earlier] for earlier in crossed[len(kinds)]}
    # Kinds that are still unused are alike, so only the first of them is worth a try.
    for kind in KINDS[: len(set(kinds)) + 1]:
        if kind not in taken and (found := choose(crossed, [*kinds, kind])):
            return found
    return None


def main() -> None:
    open_edges: dict[tuple[int, int], int] = {}
    sides: list[tuple[int, int]] = []
    outlines: list[Outline] = []
    for right, cells in enumerate(map("".join, zip(*sys.stdin.read().splitlines()))):
        top, bottom = span = cells.find("+"), cells.rfind("+")
        if span in open_edges:
            left = open_edges.pop(span)
            sides.append((left, right))
            outlines.append(
                {(row, column) for row in span for column in range(left, right + 1)}
                | {(row, column) for row in range(top, bottom) for column in (left, right)}
            )
        elif top >= 0:
            open_edges[span] = right
    crossed = [[i for i in range(j) if outlines[i] & outline] for j, outline in enumerate(outlines)]
    kinds = choose(crossed, []) or []
    brackets = sorted(edge for side, kind in zip(sides, kinds) for edge in zip(side, kind))
    print("".join(bracket for _, bracket in brackets))


if __name__ == "__main__":
    main()
