#include "model/records/text/sentence_model.h"

#include "model/io/json_file.h"
#include "model/io/line_reader.h"
#include "model/numeric/threads.h"
#include "model/records/text/tensor_file.h"

#include <QDir>

#include <atomic>

namespace gv {
namespace {

constexpr std::size_t tokensPerBatch = 180;

QJsonValue optionalConfig(const QString& path) {
    return QFileInfo::exists(path) ? readJsonFile(path).object() : QJsonObject();
}

QHash<QString, int> readVocabulary(const QString& folder) {
    QHash<QString, int> vocabulary;
    // Newer exports have only tokenizer.json.
    if (!QFileInfo::exists(folder + "/vocab.txt") && QFileInfo::exists(folder + "/tokenizer.json")) {
        const QJsonObject tokens = readJsonFile(folder + "/tokenizer.json")["model"]["vocab"].toObject();
        for (auto token = tokens.begin(); token != tokens.end(); ++token)
            vocabulary[token.key()] = token.value().toInt(-1);
        return vocabulary;
    }
    LineReader lines(folder + "/vocab.txt", {});
    for (std::string line; lines.next(line);)
        vocabulary[asText(line)] = static_cast<int>(lines.lineNumber() - 1);
    return vocabulary;
}

WordPieces readTokeniser(const QString& folder, const Transformer& transformer) {
    const QJsonValue config = optionalConfig(folder + "/tokenizer_config.json");
    const int longest = optionalConfig(folder + "/sentence_bert_config.json")["max_seq_length"].toInt(
        config["model_max_length"].toInt(512));
    const bool lowerCase = config["do_lower_case"].toBool(true);
    const QHash<QString, int> vocabulary = readVocabulary(folder);
    const int mostTokens = std::min(longest, transformer.mostTokens());
    if (mostTokens < 2 || std::any_of(vocabulary.begin(), vocabulary.end(), [&](int token) {
            return token < 0 || token >= transformer.vocabularySize();
        }))
        throw InputError(folder, Text::tr("the model's tokeniser does not fit its weights."));
    return {vocabulary,
            {lowerCase, config["strip_accents"].toBool(lowerCase),
             config["tokenize_chinese_chars"].toBool(true), mostTokens},
            folder};
}

QStringList poolingModes(const QString& path) {
    const QJsonValue config = readJsonFile(path).object();
    QStringList modes = config["pooling_mode"].toVariant().toStringList();
    // In the order in which the reference library joins them.
    for (const QString key : {"cls_token", "max_tokens", "mean_tokens", "mean_sqrt_len_tokens",
                              "weightedmean_tokens", "lasttoken"})
        if (config["pooling_mode_" + key].toBool())
            modes << key.section("_token", 0, 0);
    if (modes.isEmpty() || std::any_of(modes.begin(), modes.end(), [](const QString& mode) {
            return !QStringList{"cls", "max", "mean"}.contains(mode);
        }))
        throw InputError(path, Text::tr("only CLS, max and mean pooling can be run."));
    return modes;
}

} // namespace

std::vector<ModelModule> modulesOf(const QString& folder) {
    const QString path = folder + "/modules.json";
    if (!QFileInfo::exists(path))
        return {{"Transformer", ""}};
    std::vector<ModelModule> modules;
    for (const QJsonValue entry : readJsonFile(path).array()) {
        const ModelModule module{entry["type"].toString().section('.', -1), entry["path"].toString()};
        const QStringList allowed =
            modules.empty() ? QStringList{"Transformer"} : QStringList{"Pooling", "Dense", "Normalize"};
        if (!allowed.contains(module.type) || module.path.contains('/') || module.path.contains(".."))
            throw InputError(path, fill(Text::tr("the module %1 at %2 cannot be run."), quoted(module.type),
                                        quoted(module.path)));
        modules.push_back(module);
    }
    if (modules.empty())
        throw InputError(path, Text::tr("the model has no modules."));
    return modules;
}

SentenceModel::SentenceModel(const QString& folder, const Progress& progress)
    : _modules(modulesOf(folder)), _transformer(QDir(folder).filePath(_modules[0].path), progress),
      _pieces(readTokeniser(QDir(folder).filePath(_modules[0].path), _transformer)),
      _width(_transformer.width()) {
    for (const ModelModule& module : _modules)
        addModule(module, QDir(folder).filePath(module.path));
}

void SentenceModel::addModule(const ModelModule& module, const QString& folder) {
    if (module.type == "Transformer") {
        _lowerCase = optionalConfig(folder + "/sentence_bert_config.json")["do_lower_case"].toBool();
    } else if (module.type == "Pooling") {
        if (!_afterPooling.empty())
            throw InputError(folder, Text::tr("pooling must come straight after the transformer."));
        _pooling = poolingModes(folder + "/config.json");
        _width = _transformer.width() * _pooling.size();
    } else if (module.type == "Normalize") {
        _afterPooling.emplace_back([](const Matrix& x) {
            return Matrix(x.array().colwise() / x.rowwise().norm().array().max(1e-12F));
        });
    } else {
        const QJsonValue config = readJsonFile(folder + "/config.json").object();
        const QString activation = config["activation_function"].toString().section('.', -1);
        if (activation != "Tanh" && activation != "Identity")
            throw InputError(folder, fill(Text::tr("the activation %1 cannot be run."), quoted(activation)));
        TensorFile file(folder + "/model.safetensors");
        const LinearMap dense =
            readDense(file, "linear", _width, config["out_features"].toInt(), config["bias"].toBool(true));
        _width = dense.weights.cols();
        _afterPooling.emplace_back([dense, squash = activation == "Tanh"](const Matrix& x) {
            return squash ? Matrix(dense(x).array().tanh()) : dense(x);
        });
    }
}

std::vector<int> SentenceModel::tokenise(const QString& text) const {
    return _pieces.tokenise(_lowerCase ? text.toLower() : text);
}

RowVector SentenceModel::pool(const MatrixView& tokens) const {
    Matrix pooled;
    for (const QString& mode : _pooling) {
        Matrix part = tokens.row(0);
        if (mode == "max")
            part = tokens.colwise().maxCoeff();
        else if (mode == "mean")
            part = tokens.colwise().mean();
        pooled = sideBySide({pooled, part});
    }
    for (const auto& step : _afterPooling)
        pooled = step(pooled);
    return pooled;
}

Matrix SentenceModel::encode(const QStringList& texts, const Progress& progress) const {
    struct Batch {
        Index first;
        std::vector<std::vector<int>> sequences = {};
        std::size_t tokens = 0;
    };
    std::vector<Batch> batches;
    for (Index row = 0; row < texts.size(); ++row) {
        progress.throwIfStopped();
        if (batches.empty() || batches.back().tokens >= tokensPerBatch)
            batches.push_back({row});
        batches.back().tokens += batches.back().sequences.emplace_back(tokenise(texts[row])).size();
    }
    Matrix vectors(texts.size(), _width);
    std::atomic<int> done = 0;
    parallelFor(std::ssize(batches), [&](Index index) {
        const Batch& batch = batches[index];
        const Matrix tokens = _transformer.encode(batch.sequences, progress);
        Index row = batch.first;
        Index first = 0;
        for (const std::vector<int>& sequence : batch.sequences) {
            vectors.row(row++) = pool(tokens.middleRows(first, std::ssize(sequence)));
            first += std::ssize(sequence);
        }
        progress.report(Text::tr("Encoding texts"), ++done / static_cast<double>(batches.size()));
    });
    return vectors;
}

} // namespace gv
