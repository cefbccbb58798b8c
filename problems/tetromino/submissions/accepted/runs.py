"""Adds up runs of cells in neighbouring rows, then does the same for columns."""

import sys
from collections.abc import Iterable, Sequence
from operator import add


def best_flat(grid: Iterable[Sequence[int]]) -> int:
    """The best sum among the shapes that are at most two rows high."""
    best = 0
    above = None
    for ones in grid:
        twos = list(map(add, ones, ones[1:]))
        threes = list(map(add, twos, ones[2:]))
        pairs = [(threes, ones[3:])]
        if above is not None:
            ones_above, twos_above, threes_above = above
            pairs += [(twos, twos_above), (twos[1:], twos_above), (twos, twos_above[1:])]
            for shift in range(3):
                pairs += [(threes, ones_above[shift:]), (threes_above, ones[shift:])]
        best = max(best, *(max(map(add, first, second)) for first, second in pairs))
        above = ones, twos, threes
    return best


def main() -> None:
    rows = int(sys.stdin.readline().split()[0])
    grid = [list(map(int, sys.stdin.readline().split())) for _ in range(rows)]
    print(max(best_flat(grid), best_flat(zip(*grid))))


if __name__ == "__main__":
    main()
