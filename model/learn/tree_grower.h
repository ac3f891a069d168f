#pragma once

#include "model/learn/binning.h"
#include "model/learn/trees.h"
#include "model/numeric/random.h"

namespace gv {

/// A loss's first and second derivative, as one value that adds in one instruction.
using Slopes = float __attribute__((vector_size(2 * sizeof(float))));

struct TreeSplit {
    float score = 0;
    int column = -1;
    int bin = 0;
};

/// About how many of so many rows choose a tree's splits. Each tree draws its own, which is quicker than
/// reading all, and learns less by heart (Friedman 2002).
Index rowsForSplits(Index rows);

/// Grows one tree after another on the same rows.
class TreeGrower {
public:
    TreeGrower(const BinnedRows& data, const TreeOptions& options, Index marginCount, std::uint64_t seed);

    /// Fits a tree to `slopes`, and adds its values to one column of `margins`.
    DecisionTree grow(const std::vector<Slopes>& slopes, Matrix& margins, Index column, int round);

private:
    struct Node {
        int place;
        int level;
        Index begin;
        Index count;
        Slopes total;
        TreeSplit best;
    };
    /// Where in the binned rows a node looks, and the last bin that goes left.
    struct Fork {
        Index offset = 0;
        int bin = std::numeric_limits<int>::max();
    };

    void chooseBlocks(Index column, int round);
    Node drawRoot(const std::vector<Slopes>& slopes);
    const Slopes* fill(int slot, Index block, const Node& node);
    bool maySplit(const Node& node) const;
    void search(Node& node, const Slopes* histogram, Index block) const;
    Index partition(const Node& node);
    void split(DecisionTree& tree, Index column, const Node& node, int slot);
    void findLeaves();

    const BinnedRows& _data;
    const TreeOptions& _options;
    Random _random;
    /// For each margin, what each block's splits have gained of late.
    Matrix _gains;
    /// Those that the present tree reads.
    Rows _blocks;
    /// Where each block begins in a histogram, and last its size.
    std::vector<Index> _starts{0};
    std::vector<std::vector<Slopes>> _histograms;
    std::vector<Fork> _forks;
    /// The rows that choose the present tree's splits, node by node, and their slopes.
    Rows _rows;
    std::vector<Slopes> _slopes;
    Rows _spareRows;
    std::vector<Slopes> _spareSlopes;
    /// Each row's last node.
    Rows _leaves;
};

} // namespace gv
