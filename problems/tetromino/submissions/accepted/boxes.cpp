// Every tetromino is a straight line, or a 2 by 3 box (flat or upright) less two cells.
#include <algorithm>
#include <cstdio>
#include <vector>

// The cells of a box are numbered 0 1 2 over 3 4 5. Removing any other pair splits the rest.
constexpr int REMOVED[][2] = {{0, 1}, {1, 2}, {3, 4}, {4, 5}, {0, 2},
                              {3, 5}, {0, 5}, {2, 3}, {0, 3}, {2, 5}};

using Grid = std::vector<std::vector<int>>;

int best_flat(const Grid& grid) {
    int best = 0;
    for (size_t r = 0; r < grid.size(); r++) {
        const auto& row = grid[r];
        for (size_t c = 0; c + 3 <= row.size(); c++) {
            int three = row[c] + row[c + 1] + row[c + 2];
            if (c + 3 < row.size()) best = std::max(best, three + row[c + 3]);
            if (r + 1 == grid.size()) continue;
            const auto& below = grid[r + 1];
            int box[] = {row[c], row[c + 1], row[c + 2], below[c], below[c + 1], below[c + 2]};
            int six = three + box[3] + box[4] + box[5];
            for (auto [a, b] : REMOVED) best = std::max(best, six - box[a] - box[b]);
        }
    }
    return best;
}

int main() {
    int rows, columns;
    if (std::scanf("%d %d", &rows, &columns) != 2) return 1;
    Grid grid(rows, std::vector<int>(columns)), transposed(columns, std::vector<int>(rows));
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) {
            if (std::scanf("%d", &grid[r][c]) != 1) return 1;
            transposed[c][r] = grid[r][c];
        }
    }
    std::printf("%d\n", std::max(best_flat(grid), best_flat(transposed)));
}
