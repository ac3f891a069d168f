#include "model/records/text/sentence_model.h"

#include "model/io/bytes/json_file.h"
#include "model/io/bytes/line_reader.h"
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

[[noreturn]] void refuseSetting(const QString& path, const QString& setting) {
    throw InputError(path, fill(Text::tr("the setting %1 cannot be run."), quoted(setting)));
}

/// BERT's own tokeniser classes go by tokenizer_config.json; a general one goes by tokenizer.json.
WordPieces::Options tokeniserOptions(const QString& folder) {
    const QString configPath = folder + "/tokenizer_config.json";
    const QJsonValue config = optionalConfig(configPath);
    const QString kind = config["tokenizer_class"].toString("BertTokenizer");
    const QJsonValue whole = optionalConfig(folder + "/tokenizer.json");
    if (const QString pieces = whole["model"]["type"].toString("WordPiece"); pieces != "WordPiece")
        refuseSetting(folder + "/tokenizer.json", pieces);
    if (kind.startsWith("BertTokenizer") || kind.startsWith("DistilBertTokenizer")) {
        const bool lowerCase = config["do_lower_case"].toBool(true);
        return {lowerCase, config["strip_accents"].toBool(lowerCase),
                config["tokenize_chinese_chars"].toBool(true)};
    }
    const QJsonValue normaliser = whole["normalizer"];
    if (normaliser["type"] != "BertNormalizer" || whole["pre_tokenizer"]["type"] != "BertPreTokenizer")
        refuseSetting(configPath, kind);
    const bool lowerCase = normaliser["lowercase"].toBool(true);
    return {lowerCase, normaliser["strip_accents"].toBool(lowerCase),
            normaliser["handle_chinese_chars"].toBool(true)};
}

QJsonValue modelSettings(const QString& folder) {
    return optionalConfig(folder + "/config_sentence_transformers.json");
}

QString defaultPrompt(const QString& folder) {
    const QJsonValue settings = modelSettings(folder);
    return settings["prompts"][settings["default_prompt_name"].toString()].toString();
}

/// Whether the layer ends in tanh.
bool isSquashed(const QString& path) {
    const QString activation = readJsonFile(path)["activation_function"].toString("Tanh").section('.', -1);
    if (activation != "Tanh" && activation != "Identity")
        throw InputError(path, fill(Text::tr("the activation %1 cannot be run."), quoted(activation)));
    return activation == "Tanh";
}

WordPieces readTokeniser(const QString& folder, const Transformer& transformer) {
    const QJsonValue config = optionalConfig(folder + "/tokenizer_config.json");
    const int longest = optionalConfig(folder + "/sentence_bert_config.json")["max_seq_length"].toInt(
        config["model_max_length"].toInt(512));
    const QHash<QString, int> vocabulary = readVocabulary(folder);
    const int mostTokens = std::min(longest, transformer.mostTokens());
    if (mostTokens < 2 || std::any_of(vocabulary.begin(), vocabulary.end(), [&](int token) {
            return token < 0 || token >= transformer.vocabularySize();
        }))
        throw InputError(folder, Text::tr("the model's tokeniser does not fit its weights."));
    WordPieces::Options options = tokeniserOptions(folder);
    options.mostTokens = mostTokens;
    return {vocabulary, options, folder};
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

void requireRunnable(const QString& folder) {
    if (const QString kind = modelSettings(folder)["model_type"].toString("SentenceTransformer");
        kind != "SentenceTransformer")
        refuseSetting(folder + "/config_sentence_transformers.json", kind);
    for (const ModelModule& module : modulesOf(folder)) {
        const QString place = QDir(folder).filePath(module.path);
        const QString config = place + "/config.json";
        if (module.type == "Transformer") {
            checkedTransformerConfig(place);
            tokeniserOptions(place);
        } else if (module.type == "Pooling") {
            poolingModes(config);
            if (!readJsonFile(config)["include_prompt"].toBool(true) && !defaultPrompt(folder).isEmpty())
                refuseSetting(config, "include_prompt");
        } else if (module.type == "Dense") {
            isSquashed(config);
            if (readJsonFile(config)["module_input_name"].toString("sentence_embedding") !=
                "sentence_embedding")
                refuseSetting(config, "module_input_name");
        }
    }
}

SentenceModel::SentenceModel(const QString& folder, const Progress& progress)
    : _modules(modulesOf(folder)), _transformer(QDir(folder).filePath(_modules[0].path), progress),
      _pieces(readTokeniser(QDir(folder).filePath(_modules[0].path), _transformer)),
      _prompt(defaultPrompt(folder)), _width(_transformer.width()) {
    requireRunnable(folder);
    for (const ModelModule& module : _modules)
        addModule(module, QDir(folder).filePath(module.path));
    if (const Index kept = modelSettings(folder)["truncate_dim"].toInt(); kept > 0 && kept < _width) {
        _width = kept;
        _afterPooling.emplace_back([kept](const Matrix& x) { return Matrix(x.leftCols(kept)); });
    }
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
        TensorFile file(folder + "/model.safetensors");
        const Index outputs = config["out_features"].toInt();
        const LinearMap dense = readDense(file, "linear", _width, outputs, config["bias"].toBool(true));
        LinearMap residual{Matrix::Zero(_width, outputs), RowVector::Zero(outputs)};
        if (config["use_residual"].toBool())
            residual.weights = outputs == _width
                                   ? Matrix::Identity(outputs, outputs)
                                   : readDense(file, "residual", _width, outputs, false).weights;
        _width = dense.weights.cols();
        _afterPooling.emplace_back(
            [dense, residual, squash = isSquashed(folder + "/config.json")](const Matrix& x) {
                return Matrix((squash ? Matrix(dense(x).array().tanh()) : dense(x)) + residual(x));
            });
    }
}

std::vector<int> SentenceModel::tokenise(const QString& text) const {
    return _pieces.tokenise(_lowerCase ? QString(_prompt + text).toLower() : _prompt + text);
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
