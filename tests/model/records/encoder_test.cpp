#include "model/io/bytes/json_file.h"
#include "model/records/text/model_hub.h"
#include "model/records/text/sentence_model.h"
#include "tests/support/suite.h"

namespace gv::test {

/// Compares with sentence-transformers on real models: see make_encoder_reference.py. The models take
/// 630 MB, so this runs only if GRAPHVEIL_TEST_MODELS names a cache folder that they may be downloaded to.
class EncoderTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (qEnvironmentVariableIsEmpty("GRAPHVEIL_TEST_MODELS"))
            QSKIP("GRAPHVEIL_TEST_MODELS is not set.");
        qputenv("HF_HUB_CACHE", qgetenv("GRAPHVEIL_TEST_MODELS"));
    }

    void matchesTheReferenceLibrary_data() {
        QTest::addColumn<QString>("name");
        for (const QString& name : readJsonFile(fixture("encoder_reference.json")).object().keys())
            QTest::newRow(qPrintable(name)) << name;
    }

    void matchesTheReferenceLibrary() {
        QFETCH(const QString, name);
        const std::optional<QString> folder = cachedModel(name);
        const SentenceModel model(folder ? *folder : downloadModel(name, {}));
        const QJsonArray cases = readJsonFile(fixture("encoder_reference.json"))[name].toArray();
        QStringList texts;
        for (const QJsonValue entry : cases)
            texts << entry["text"].toString();
        const Matrix vectors = model.encode(texts);
        for (Index row = 0; row < cases.size(); ++row) {
            const std::vector<int> tokens = model.tokenise(texts[row]);
            QCOMPARE(QJsonArray::fromVariantList({tokens.begin(), tokens.end()}),
                     cases[row]["tokens"].toArray());
            const QJsonArray values = cases[row]["vector"].toArray();
            QCOMPARE(vectors.cols(), values.size());
            RowVector expected(values.size());
            std::transform(values.begin(), values.end(), expected.begin(),
                           [](const QJsonValue& value) { return static_cast<float>(value.toDouble()); });
            GV_BETWEEN(vectors.row(row).normalized().dot(expected.normalized()), 0.99999, 1.00001);
            GV_NEAR(vectors.row(row).norm() / expected.norm(), 1, 1e-3);
        }
    }
};

GV_SUITE(EncoderTest);

} // namespace gv::test

#include "encoder_test.moc"
