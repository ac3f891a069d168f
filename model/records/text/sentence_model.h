#pragma once

#include "model/records/text/transformer.h"
#include "model/records/text/word_pieces.h"

namespace gv {

/// One step of a Sentence-Transformers model, as modules.json lists it.
struct ModelModule {
    /// "Transformer", "Pooling", "Dense" or "Normalize".
    QString type;
    /// Relative to the model's folder.
    QString path;
};

/// A folder with no modules.json is a bare transformer, whose tokens are averaged.
std::vector<ModelModule> modulesOf(const QString& folder);

/// Fails clearly if the model's settings ask for something that cannot be run. It needs no weights.
void requireRunnable(const QString& folder);

/// A Sentence-Transformers model of the BERT or DistilBERT family, run in this process.
class SentenceModel {
public:
    explicit SentenceModel(const QString& folder, const Progress& progress = {});

    std::vector<int> tokenise(const QString& text) const;
    Matrix encode(const QStringList& texts, const Progress& progress = {}) const;

private:
    void addModule(const ModelModule& module, const QString& folder);
    RowVector pool(const MatrixView& tokens) const;

    std::vector<ModelModule> _modules;
    Transformer _transformer;
    WordPieces _pieces;
    bool _lowerCase = false;
    /// It goes before every text.
    QString _prompt;
    QStringList _pooling{"mean"};
    Index _width;
    std::vector<std::function<Matrix(const Matrix&)>> _afterPooling;
};

} // namespace gv
