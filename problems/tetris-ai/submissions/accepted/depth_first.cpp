// Turns and mirrors the five pieces, and follows each by a depth-first search.
#include <algorithm>
#include <array>
#include <iostream>
#include <set>
#include <string>
#include <utility>

using Piece = std::array<std::pair<int, int>, 4>;
using Board = std::array<std::string, 20>;

constexpr Piece PIECES[] = {
    {{{0, 0}, {0, 1}, {0, 2}, {0, 3}}},  // I
    {{{0, 0}, {0, 1}, {1, 0}, {1, 1}}},  // O
    {{{0, 0}, {0, 1}, {0, 2}, {1, 1}}},  // T
    {{{0, 0}, {0, 1}, {0, 2}, {1, 0}}},  // L
    {{{0, 0}, {0, 1}, {1, 1}, {1, 2}}},  // Z
};

Piece moved(Piece piece, int down, int right) {
    for (auto& [r, c] : piece) r += down, c += right;
    return piece;
}

bool fits(const Board& board, const Piece& piece) {
    return std::all_of(piece.begin(), piece.end(), [&](auto cell) {
        auto [r, c] = cell;
        return r >= 0 && r < 20 && c >= 0 && c < 10 && board[r][c] == '0';
    });
}

int completed_rows(Board board, const Piece& piece) {
    for (auto [r, c] : piece) board[r][c] = '1';
    return std::count(board.begin(), board.end(), "1111111111");
}

int search(const Board& board, const Piece& piece, std::set<Piece>& seen) {
    if (!fits(board, piece) || !seen.insert(piece).second) return 0;
    Piece below = moved(piece, 1, 0);
    int best = fits(board, below) ? search(board, below, seen) : completed_rows(board, piece);
    for (int side : {-1, 1}) best = std::max(best, search(board, moved(piece, 0, side), seen));
    return best;
}

int main() {
    Board board;
    for (auto& row : board) std::cin >> row;
    int best = 0;
    std::set<Piece> seen;
    for (Piece piece : PIECES) {
        for (int turn = 0; turn < 8; turn++) {
            int top = std::min_element(piece.begin(), piece.end())->first;
            best = std::max(best, search(board, moved(piece, -top, 4), seen));
            for (auto& cell : piece) {
                cell = {cell.second, turn == 3 ? cell.first : -cell.first};
            }
        }
    }
    std::cout << best << '\n';
}
