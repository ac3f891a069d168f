#include "model/records/text/word_pieces.h"

#include "model/base/error.h"

#include <QRegularExpression>

namespace gv {
namespace {

constexpr std::size_t longestWord = 100;

bool isChinese(char32_t letter) {
    constexpr std::array<std::pair<char32_t, char32_t>, 7> blocks{{{0x4E00, 0x9FFF},
                                                                   {0x3400, 0x4DBF},
                                                                   {0x20000, 0x2A6DF},
                                                                   {0x2A700, 0x2B81F},
                                                                   {0x2B920, 0x2CEAF},
                                                                   {0xF900, 0xFAFF},
                                                                   {0x2F800, 0x2FA1F}}};
    return std::any_of(blocks.begin(), blocks.end(),
                       [&](const auto& block) { return letter >= block.first && letter <= block.second; });
}

/// BERT counts every ASCII symbol as punctuation.
bool isPunctuation(char32_t letter) {
    return QChar::isPunct(letter) || (letter < 0x7F && QChar::isSymbol(letter));
}

bool isUnprintable(char32_t letter) {
    const QChar::Category category = QChar::category(letter);
    const bool isBlank = letter == '\t' || letter == '\n' || letter == '\r';
    return letter == 0xFFFD || (category == QChar::Other_Control && !isBlank) ||
           category == QChar::Other_Format || category == QChar::Other_PrivateUse;
}

} // namespace

WordPieces::WordPieces(QHash<QString, int> vocabulary, Options options, const QString& source)
    : _vocabulary(std::move(vocabulary)), _options(options) {
    for (const char* token : {"[CLS]", "[SEP]", "[UNK]"})
        if (!_vocabulary.contains(token))
            throw InputError(source,
                             fill(Text::tr("this is not a BERT vocabulary: it lacks %1."), QString(token)));
}

std::u32string WordPieces::normalised(const QString& text) const {
    std::u32string cleaned;
    for (const char32_t letter : text.toStdU32String()) {
        if (_options.splitChinese && isChinese(letter))
            cleaned += {U' ', letter, U' '};
        else if (!isUnprintable(letter))
            cleaned += QChar::isSpace(letter) ? U' ' : letter;
    }
    if (_options.stripAccents) {
        cleaned =
            QString::fromStdU32String(cleaned).normalized(QString::NormalizationForm_D).toStdU32String();
        std::erase_if(cleaned,
                      [](char32_t letter) { return QChar::category(letter) == QChar::Mark_NonSpacing; });
    }
    return _options.lowerCase ? QString::fromStdU32String(cleaned).toLower().toStdU32String() : cleaned;
}

void WordPieces::addPieces(std::u32string_view word, std::vector<int>& tokens) const {
    const std::size_t before = tokens.size();
    for (std::size_t begin = 0; begin < word.size();) {
        std::size_t length = word.size() > longestWord ? 0 : word.size() - begin;
        for (; length > 0; --length) {
            const QString piece = QString::fromUcs4(word.data() + begin, static_cast<qsizetype>(length));
            if (const int token = _vocabulary.value(begin > 0 ? "##" + piece : piece, -1); token >= 0) {
                tokens.push_back(token);
                break;
            }
        }
        if (length == 0) {
            tokens.resize(before);
            tokens.push_back(_vocabulary["[UNK]"]);
            return;
        }
        begin += length;
    }
}

void WordPieces::addWords(const QString& text, std::vector<int>& tokens) const {
    const std::u32string letters = normalised(text) + U' ';
    const std::u32string_view view = letters;
    for (std::size_t begin = 0, at = 0; at < view.size() && std::ssize(tokens) < _options.mostTokens; ++at) {
        if (view[at] != U' ' && !isPunctuation(view[at]))
            continue;
        addPieces(view.substr(begin, at - begin), tokens);
        if (view[at] != U' ')
            addPieces(view.substr(at, 1), tokens);
        begin = at + 1;
    }
}

std::vector<int> WordPieces::tokenise(const QString& text) const {
    static const QRegularExpression special(R"(\[(CLS|SEP|UNK|PAD|MASK)\])");
    std::vector<int> tokens{_vocabulary["[CLS]"]};
    qsizetype begin = 0;
    for (const QRegularExpressionMatch& match : special.globalMatch(text)) {
        addWords(text.mid(begin, match.capturedStart() - begin), tokens);
        tokens.push_back(_vocabulary.value(match.captured(), _vocabulary["[UNK]"]));
        begin = match.capturedEnd();
    }
    addWords(text.mid(begin), tokens);
    tokens.resize(std::min<std::size_t>(tokens.size(), _options.mostTokens - 1));
    tokens.push_back(_vocabulary["[SEP]"]);
    return tokens;
}

} // namespace gv
