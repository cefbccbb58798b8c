"""Turns the grid four times, and slides each piece along whole rows at once."""

import sys
from collections.abc import Iterator, Sequence
from itertools import count, islice
from operator import add


def sums(grid: Sequence[Sequence[int]]) -> Iterator[int]:
    """The best sum of each unturned piece in each row."""
    twos = [list(map(add, row, row[1:])) for row in grid]
    for index, row in enumerate(grid):
        threes = list(map(add, twos[index], row[2:]))
        yield max(map(add, threes, row[3:]))  # I
        if index + 1 < len(grid):
            yield max(map(add, twos[index], twos[index + 1][1:]))  # Z
            yield max(map(add, threes, grid[index + 1][2:]))  # J
            yield max(map(add, threes, grid[index + 1][1:]))  # T
            yield max(map(add, twos[index], twos[index + 1]))  # O


def main() -> None:
    numbers = map(int, sys.stdin.buffer.read().split())
    for case in count(1):
        size = next(numbers)
        if size == 0:
            return
        grid = [tuple(islice(numbers, size)) for _ in range(size)]
        found: list[int] = []
        for _ in range(4):
            found += sums(grid)
            grid = list(zip(*reversed(grid)))
        print(f"{case}. {max(found)}")


if __name__ == "__main__":
    main()
