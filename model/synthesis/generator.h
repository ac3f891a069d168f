#pragma once

#include "model/base/progress.h"
#include "model/learn/adam.h"
#include "model/synthesis/coded_column.h"

namespace gv {

/// An autoregressive model of a table's codes, given a vector for each row, after NADE (Larochelle and Murray
/// 2011):
///
///     h₀ = [given, 1] · start      P(column j) = softmax([act(hⱼ), 1] · writeⱼ)      hⱼ₊₁ = hⱼ + readⱼ[code]
///
/// A number's codes share weights through their traits, so that its neighbouring ranges are learnt together.
class Generator {
public:
    /// Both must outlive it. `rows` give each code's share to start from.
    Generator(const std::vector<CodedColumn>& columns, const Matrix& given, const Rows& rows, Random& random);

    /// Learns from `rows`, and keeps the weights under which `held` are likeliest, since later ones learn
    /// people by heart.
    void fit(const Rows& rows, const Rows& held, Random& random, const Progress& progress);
    /// Sets each column's codes in these rows. It reads nothing of these people but `given`.
    void draw(std::vector<Codes>& drawn, const Rows& rows, Random& random) const;

    /// The mean negative log-likelihood of the rows' codes. With `learning` it sets every gradient.
    double loss(const Rows& rows, bool learning);
    std::vector<Weights*> weights();

private:
    struct Head {
        /// A row for each code, or for each trait.
        Weights read;
        Weights byCode;
        Weights byTrait;
        RowVector prior;
    };

    Matrix startOf(const Rows& rows) const;
    Matrix readOf(std::size_t column) const;
    Matrix writeOf(std::size_t column) const;
    Matrix chancesOf(std::size_t column, const Matrix& active, const Matrix& write) const;

    const std::vector<CodedColumn>& _columns;
    const Matrix& _given;
    Index _hidden;
    Weights _start;
    std::vector<Head> _heads;
};

} // namespace gv
