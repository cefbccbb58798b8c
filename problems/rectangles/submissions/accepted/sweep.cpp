// Sweeps the columns from left to right, and backtracks over the kind of each left edge.
#include <iostream>
#include <string>
#include <vector>

struct Edge {
    int top, bottom;
    char kind;
};

// Whether a vertical edge crosses the top or the bottom of a rectangle that is still open.
bool cuts(const Edge& vertical, const Edge& open) {
    auto inside = [&](int row) { return vertical.top < row && row < vertical.bottom; };
    return inside(open.top) || inside(open.bottom);
}

bool solve(const std::vector<Edge>& edges, std::vector<Edge> open, const std::string& line) {
    if (line.size() == edges.size()) {
        std::cout << line << '\n';
        return true;
    }
    Edge edge = edges[line.size()];
    std::string kinds = "([{<";
    bool closes = false;
    for (size_t i = 0; i < open.size() && !closes; i++) {
        if (open[i].top == edge.top && open[i].bottom == edge.bottom) {
            kinds = open[i].kind;
            open.erase(open.begin() + i);
            closes = true;
        }
    }
    for (char kind : kinds) {
        edge.kind = kind;
        bool clash = false;
        for (const Edge& other : open) clash |= other.kind == kind && cuts(edge, other);
        if (clash) continue;
        std::vector<Edge> next = open;
        if (!closes) next.push_back(edge);
        char closing = kind == '(' ? ')' : kind + 2;
        if (solve(edges, next, line + (closes ? closing : kind))) return true;
    }
    return false;
}

int main() {
    std::vector<std::string> lines;
    for (std::string line; std::getline(std::cin, line);) lines.push_back(line);
    std::vector<Edge> edges;
    for (size_t column = 0; column < lines[0].size(); column++) {
        Edge edge{-1, -1, ' '};
        for (size_t row = 0; row < lines.size(); row++) {
            if (lines[row][column] != '+') continue;
            if (edge.top < 0) edge.top = row;
            edge.bottom = row;
        }
        if (edge.top >= 0) edges.push_back(edge);
    }
    return solve(edges, {}, "") ? 0 : 1;
}
