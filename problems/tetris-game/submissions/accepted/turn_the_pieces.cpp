// Turns each of the five pieces four times, and tries it at every cell.
#include <algorithm>
#include <array>
#include <climits>
#include <iostream>
#include <utility>
#include <vector>

using Piece = std::array<std::pair<int, int>, 4>;
using Grid = std::vector<std::vector<int>>;

constexpr Piece PIECES[] = {
    {{{0, 0}, {0, 1}, {0, 2}, {0, 3}}},  // I
    {{{0, 0}, {0, 1}, {1, 1}, {1, 2}}},  // Z
    {{{0, 0}, {0, 1}, {0, 2}, {1, 2}}},  // J
    {{{0, 0}, {0, 1}, {0, 2}, {1, 1}}},  // T
    {{{0, 0}, {0, 1}, {1, 0}, {1, 1}}},  // O
};

// INT_MIN if the piece sticks out of the grid.
int sum_under(const Grid& grid, const Piece& piece, int row, int column) {
    int size = grid.size(), sum = 0;
    for (auto [down, right] : piece) {
        int r = row + down, c = column + right;
        if (r < 0 || r >= size || c < 0 || c >= size) return INT_MIN;
        sum += grid[r][c];
    }
    return sum;
}

int main() {
    std::ios::sync_with_stdio(false);
    for (int number = 1, size; std::cin >> size && size != 0; number++) {
        Grid grid(size, std::vector<int>(size));
        for (auto& row : grid) {
            for (int& value : row) std::cin >> value;
        }
        int best = INT_MIN;
        for (Piece piece : PIECES) {
            for (int turn = 0; turn < 4; turn++) {
                for (int cell = 0; cell < size * size; cell++) {
                    best = std::max(best, sum_under(grid, piece, cell / size, cell % size));
                }
                for (auto& cell : piece) cell = {cell.second, -cell.first};
            }
        }
        std::cout << number << ". " << best << '\n';
    }
}
