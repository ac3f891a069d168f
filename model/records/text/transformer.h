#pragma once

#include "model/base/progress.h"
#include "model/numeric/linear.h"

#include <QJsonValue>

namespace gv {

class TensorFile;

/// A dense layer as PyTorch stores it, under `name`.
LinearMap readDense(TensorFile& file, const QString& name, Index inputs, Index outputs, bool hasBias = true);

/// The encoder of BERT or DistilBERT, which differ only in their tensors' names and in token types.
class Transformer {
public:
    /// Reads config.json and model.safetensors.
    explicit Transformer(const QString& folder, const Progress& progress);

    Index width() const { return _words.cols(); }
    Index vocabularySize() const { return _words.rows(); }
    int mostTokens() const { return static_cast<int>(_positions.rows()); }

    /// One vector per token, for the sequences one after another. Each attends only to itself.
    Matrix encode(const std::vector<std::vector<int>>& sequences, const Progress& progress) const;

private:
    struct Norm {
        RowVector scale;
        RowVector shift;
    };
    struct Layer {
        LinearMap query;
        LinearMap key;
        LinearMap value;
        LinearMap mix;
        Norm attentionNorm;
        LinearMap widen;
        LinearMap narrow;
        Norm outputNorm;
    };

    Matrix normalised(Matrix x, const Norm& norm) const;
    Matrix attend(const Layer& layer, const Matrix& x, const std::vector<std::vector<int>>& sequences) const;

    Matrix _words;
    Matrix _positions;
    Norm _embeddingNorm;
    std::vector<Layer> _layers;
    Index _heads = 1;
    float _epsilon = 0;
};

/// The folder's config.json. Fails clearly if that describes a model that cannot be run.
QJsonValue checkedTransformerConfig(const QString& folder);

} // namespace gv
