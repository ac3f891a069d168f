#include "tests/support/tiny_model.h"

#include "model/numeric/random.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

namespace gv::test {

QMap<QString, QByteArray> tinyModelFiles() {
    constexpr int width = 4;
    Random random(0, "tiny model");
    QJsonObject header;
    QByteArray data;
    const auto add = [&](const QString& name, int rows) {
        const Matrix values = random.normal(rows, width);
        const qsizetype begin = data.size();
        data.append(reinterpret_cast<const char*>(values.data()), values.size() * 4);
        header[name] = QJsonObject{{"dtype", "F32"},
                                   {"shape", rows == 1 ? QJsonArray{width} : QJsonArray{rows, width}},
                                   {"data_offsets", QJsonArray{begin, data.size()}}};
    };
    add("embeddings.word_embeddings.weight", 6);
    add("embeddings.position_embeddings.weight", 8);
    QStringList layers{"embeddings.LayerNorm"};
    for (const char* part : {"attention.q_lin", "attention.k_lin", "attention.v_lin", "attention.out_lin",
                             "sa_layer_norm", "ffn.lin1", "ffn.lin2", "output_layer_norm"})
        layers << QString("transformer.layer.0.") + part;
    for (const QString& layer : layers) {
        add(layer + ".weight", layer.contains("norm", Qt::CaseInsensitive) ? 1 : width);
        add(layer + ".bias", 1);
    }
    const QByteArray json = QJsonDocument(header).toJson(QJsonDocument::Compact);
    QByteArray length(8, 0);
    qToLittleEndian<qint64>(json.size(), length.data());
    return {{"model.safetensors", length + json + data},
            {"config.json",
             R"({"model_type": "distilbert", "dim": 4, "hidden_dim": 4, "n_layers": 1, "n_heads": 2})"},
            {"vocab.txt", "[UNK]\n[CLS]\n[SEP]\ncough\n##ing\nfever\n"}};
}

} // namespace gv::test
