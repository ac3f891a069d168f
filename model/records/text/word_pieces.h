#pragma once

#include "model/base/text.h"

#include <QHash>

#include <vector>

namespace gv {

/// BERT's tokeniser: it cleans the text, splits it at blanks and punctuation, and cuts each word into the
/// longest pieces in the vocabulary.
class WordPieces {
public:
    struct Options {
        bool lowerCase = true;
        bool stripAccents = true;
        bool splitChinese = true;
        /// Counting [CLS] and [SEP].
        int mostTokens = 512;
    };

    /// `source` names the vocabulary in errors.
    WordPieces(QHash<QString, int> vocabulary, Options options, const QString& source);

    std::vector<int> tokenise(const QString& text) const;

private:
    std::u32string normalised(const QString& text) const;
    void addWords(const QString& text, std::vector<int>& tokens) const;
    void addPieces(std::u32string_view word, std::vector<int>& tokens) const;

    QHash<QString, int> _vocabulary;
    Options _options;
};

} // namespace gv
