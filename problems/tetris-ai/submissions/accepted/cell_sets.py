"""Treats a piece as a set of cells, and searches from every place where one can appear."""

import sys

Piece = frozenset[tuple[int, int]]


def starting_pieces() -> set[Piece]:
    """Every joined set of four cells in the top four rows."""
    top = {(row, column) for row in range(4) for column in range(10)}
    pieces = {frozenset([cell]) for cell in top}
    for _ in range(3):
        pieces = {
            piece | {cell}
            for piece in pieces
            for row, column in piece
            for cell in ((row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1))
            if cell in top and cell not in piece
        }
    return pieces


def main() -> None:
    gaps = [
        {(row, column) for column, cell in enumerate(line) if cell == "0"}
        for row, line in enumerate(sys.stdin.read().split())
    ]
    empty = {cell for row in gaps for cell in row}
    seen = starting_pieces()
    waiting = list(seen)
    best = 0
    while waiting:
        piece = waiting.pop()
        for down, right in ((1, 0), (0, -1), (0, 1)):
            moved = frozenset((row + down, column + right) for row, column in piece)
            if not moved <= empty:
                if down:
                    best = max(best, sum(row <= piece for row in gaps))
            elif moved not in seen:
                seen.add(moved)
                waiting.append(moved)
    print(best)


if __name__ == "__main__":
    main()
