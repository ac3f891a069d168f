#include "model/records/text/transformer.h"

#include "model/io/bytes/json_file.h"
#include "model/learn/losses.h"
#include "model/numeric/dense.h"
#include "model/records/text/tensor_file.h"

#include <numbers>

namespace gv {

LinearMap readDense(TensorFile& file, const QString& name, Index inputs, Index outputs, bool hasBias) {
    Matrix weights = file.read(name + ".weight", outputs, inputs).transpose();
    return {std::move(weights),
            hasBias ? RowVector(file.read(name + ".bias", 1, outputs)) : RowVector::Zero(outputs)};
}

QJsonValue checkedTransformerConfig(const QString& folder) {
    const QString configPath = folder + "/config.json";
    const QJsonValue config = readJsonFile(configPath).object();
    const QString family = config["model_type"].toString();
    if (family != "bert" && family != "distilbert")
        throw InputError(
            configPath,
            fill(Text::tr("the model is of the family %1, but only BERT and DistilBERT models can be run."),
                 quoted(family)));
    const bool bert = family == "bert";
    const int heads = config[bert ? "num_attention_heads" : "n_heads"].toInt();
    if (heads < 1 || config[bert ? "num_hidden_layers" : "n_layers"].toInt() < 1 ||
        config[bert ? "hidden_size" : "dim"].toInt() % heads != 0 ||
        config[bert ? "hidden_act" : "activation"].toString("gelu") != "gelu" ||
        config["position_embedding_type"].toString("absolute") != "absolute")
        throw InputError(
            configPath,
            Text::tr("the model's sizes are broken, or it does not use GELU and absolute positions."));
    if (config["is_decoder"].toBool() || config["auto_map"].isObject())
        throw InputError(configPath, fill(Text::tr("the setting %1 cannot be run."),
                                          quoted(config["is_decoder"].toBool() ? "is_decoder" : "auto_map")));
    return config;
}

Transformer::Transformer(const QString& folder, const Progress& progress) {
    const QJsonValue config = checkedTransformerConfig(folder);
    const QString family = config["model_type"].toString();
    const auto either = [bert = family == "bert"](const char* inBert, const char* inDistilbert) {
        return QString(bert ? inBert : inDistilbert);
    };
    const Index size = config[either("hidden_size", "dim")].toInt();
    const Index wide = config[either("intermediate_size", "hidden_dim")].toInt();
    const int layerCount = config[either("num_hidden_layers", "n_layers")].toInt();
    _heads = config[either("num_attention_heads", "n_heads")].toInt();
    _epsilon = static_cast<float>(config["layer_norm_eps"].toDouble(1e-12));

    TensorFile file(folder + "/model.safetensors");
    const auto norm = [&](const QString& name) {
        return Norm{file.read(name + ".weight", 1, size), file.read(name + ".bias", 1, size)};
    };
    _words = file.read("embeddings.word_embeddings.weight", -1, size);
    _positions = file.read("embeddings.position_embeddings.weight", -1, size);
    if (family == "bert")
        _positions.rowwise() += file.read("embeddings.token_type_embeddings.weight", -1, size).row(0).eval();
    _embeddingNorm = norm("embeddings.LayerNorm");
    for (int index = 0; index < layerCount; ++index) {
        progress.report(Text::tr("Loading the text encoder"), 1.0 * index / layerCount);
        const auto name = [&](const char* inBert, const char* inDistilbert) {
            return either("encoder.layer.", "transformer.layer.") + QString::number(index) + '.' +
                   either(inBert, inDistilbert);
        };
        _layers.push_back({readDense(file, name("attention.self.query", "attention.q_lin"), size, size),
                           readDense(file, name("attention.self.key", "attention.k_lin"), size, size),
                           readDense(file, name("attention.self.value", "attention.v_lin"), size, size),
                           readDense(file, name("attention.output.dense", "attention.out_lin"), size, size),
                           norm(name("attention.output.LayerNorm", "sa_layer_norm")),
                           readDense(file, name("intermediate.dense", "ffn.lin1"), size, wide),
                           readDense(file, name("output.dense", "ffn.lin2"), wide, size),
                           norm(name("output.LayerNorm", "output_layer_norm"))});
    }
}

Matrix Transformer::normalised(Matrix x, const Norm& norm) const {
    for (auto row : x.rowwise()) {
        row.array() -= row.mean();
        const float deviation = std::sqrt(row.squaredNorm() / static_cast<float>(row.size()) + _epsilon);
        row = row.cwiseProduct(norm.scale) / deviation + norm.shift;
    }
    return x;
}

Matrix Transformer::attend(const Layer& layer, const Matrix& x,
                           const std::vector<std::vector<int>>& sequences) const {
    const Index headWidth = width() / _heads;
    const Matrix queries = layer.query(x) / std::sqrt(static_cast<float>(headWidth));
    const Matrix keys = layer.key(x);
    const Matrix values = layer.value(x);
    Matrix gathered(x.rows(), x.cols());
    Index first = 0;
    for (const std::vector<int>& sequence : sequences) {
        for (Index column = 0; column < width(); column += headWidth) {
            const auto part = [&](auto& matrix) {
                return matrix.block(first, column, std::ssize(sequence), headWidth);
            };
            part(gathered) = product(softmax(productWithTransposed(part(queries), part(keys))), part(values));
        }
        first += std::ssize(sequence);
    }
    return layer.mix(gathered);
}

Matrix Transformer::encode(const std::vector<std::vector<int>>& sequences, const Progress& progress) const {
    Rows tokens;
    Rows places;
    for (const std::vector<int>& sequence : sequences) {
        const Rows own = allRows(std::ssize(sequence));
        tokens.insert(tokens.end(), sequence.begin(), sequence.end());
        places.insert(places.end(), own.begin(), own.end());
    }
    Matrix x = normalised(takeRows(_words, tokens) + takeRows(_positions, places), _embeddingNorm);
    const auto gelu = [](float value) {
        return 0.5F * value * (1 + std::erf(value / std::numbers::sqrt2_v<float>));
    };
    for (const Layer& layer : _layers) {
        progress.throwIfStopped();
        x = normalised(x + attend(layer, x, sequences), layer.attentionNorm);
        x = normalised(x + layer.narrow(layer.widen(x).unaryExpr(gelu)), layer.outputNorm);
    }
    return x;
}

} // namespace gv
