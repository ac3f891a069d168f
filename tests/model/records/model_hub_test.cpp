#include "model/records/text/encoder.h"
#include "model/records/text/model_hub.h"
#include "model/records/text/sentence_model.h"
#include "tests/support/suite.h"
#include "tests/support/tiny_model.h"

#include <QCryptographicHash>
#include <QTcpServer>
#include <QTcpSocket>

namespace gv::test {

/// A stand-in for the hub on this computer's loopback address.
class MockHub : public QTcpServer {
public:
    MockHub() {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this] {
            QTcpSocket* socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { answer(*socket); });
        });
    }

    QByteArray address() const { return "http://127.0.0.1:" + QByteArray::number(serverPort()); }

    QMap<QString, QByteArray> files = tinyModelFiles();
    QByteArray received;
    /// Where the weights are, if not here.
    QByteArray weightsHost;
    /// Answers to give first, each as its status and headers.
    QByteArrayList refusals;
    /// The first request for the weights is sent on to another address here.
    bool redirectsWithin = false;
    /// Spoils the weights on their way.
    std::function<void(QByteArray&)> damage = [](QByteArray&) {};

private:
    void answer(QTcpSocket& socket) {
        const QByteArray request = socket.readAll();
        received += request;
        if (!refusals.isEmpty() ||
            (redirectsWithin && request.contains("/resolve/") && request.contains("safetensors"))) {
            const QByteArray status =
                refusals.isEmpty() ? "307 Moved\r\nLocation: /cache/model.safetensors" : refusals.takeFirst();
            socket.write("HTTP/1.1 " + status + "\r\nConnection: close\r\nContent-Length: 0\r\n\r\n");
            socket.disconnectFromHost();
            return;
        }
        const QString name = QString::fromUtf8(request.split(' ').value(1)).section('/', -1);
        QByteArray body = files.value(name);
        QByteArray head = files.contains(name) ? "200 OK" : "404 Not Found";
        if (name == "model.safetensors" && !weightsHost.isEmpty())
            head = "302 Found\r\nLocation: " + weightsHost + "/model.safetensors";
        head += "\r\nConnection: close\r\nX-Repo-Commit: " + QByteArray(40, 'a') +
                "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\nETag: \"" +
                QCryptographicHash::hash(body, QCryptographicHash::Sha256).toHex() + '"';
        if (name == "model.safetensors" && !body.isEmpty())
            damage(body);
        socket.write("HTTP/1.1 " + head + "\r\n\r\n" + body);
        socket.disconnectFromHost();
    }
};

class ModelHubTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> _scratch;
    std::unique_ptr<MockHub> _hub;

    static Matrix encode(const EncoderChoice& choice) {
        return encodeTexts({"coughing", "private fever"}, choice, {}).vectors;
    }

    QString writeModel(const QString& changed = {}, const QByteArray& bytes = {}) const {
        for (const QString& name : _hub->files.keys())
            _scratch->write("model/" + name, name == changed ? bytes : _hub->files[name]);
        return _scratch->path("model");
    }

private slots:
    void init() {
        _scratch = std::make_unique<Scratch>();
        _hub = std::make_unique<MockHub>();
        qputenv("HF_HOME", _scratch->path("hub").toUtf8());
        qputenv("HF_ENDPOINT", _hub->address());
        qputenv("HF_TOKEN", "made-up-token");
        qunsetenv("HF_HUB_OFFLINE");
        qunsetenv("HF_HUB_DISABLE_IMPLICIT_TOKEN");
    }

    void downloadsOnlyWithConsentAndSendsNoText() {
        QCOMPARE(encodeTexts({"fever"}, {}, {}).encoder, builtInEncoder);
        GV_FAILS(encode({"org/tiny"}), "not on this computer", "--download");
        QCOMPARE(_hub->received, "");
        const Matrix vectors = encode({"org/tiny", true});
        QVERIFY(vectors == SentenceModel(writeModel()).encode({"coughing", "private fever"}));
        QVERIFY(!_hub->received.contains("fever"));
        QVERIFY(QFileInfo::exists(
            _scratch->path("hub/hub/models--org--tiny/snapshots/" + QString(40, 'a') + "/vocab.txt")));
        _hub->received.clear();
        QVERIFY(encode({"org/tiny", true}) == vectors);
        QCOMPARE(_hub->received, "");
    }

    void readsTheCertificatesThatItIsToldToTrust() {
        const QString bundle = "/etc/ssl/certs/ca-certificates.crt";
        if (!QFileInfo::exists(bundle))
            QSKIP("The system has no bundle of certificates.");
        // The mock speaks no TLS, so it is closed: the download fails only after the certificates are read.
        qputenv("HF_ENDPOINT", _hub->address().replace("http:", "https:"));
        _hub.reset();
        qputenv("SSL_CERT_FILE", _scratch->write("empty.pem", "nothing").toUtf8());
        GV_FAILS(encode({"org/tiny", true}), "holds no certificate");
        qputenv("SSL_CERT_FILE", bundle.toUtf8());
        GV_FAILS(encode({"org/tiny", true}), "could not be downloaded", "refused");
    }

    void keepsTheTokenFromOtherHosts() {
        const MockHub storage;
        _hub->weightsHost = storage.address();
        QCOMPARE(encode({"org/tiny", true}).cols(), 4);
        QVERIFY(_hub->received.contains("made-up-token"));
        QVERIFY(storage.received.contains("GET") && !storage.received.contains("made-up-token"));
    }

    void aFailedDownloadIsExplainedAndLeavesNoModel() {
        _hub->damage = [](QByteArray& body) { body.chop(50); };
        GV_FAILS(encode({"org/tiny", true}), "could not be downloaded", "ngram");
        _hub->damage = [](QByteArray& body) { body.back() = static_cast<char>(body.back() ^ 1); };
        GV_FAILS(encode({"org/tiny", true}), "arrived damaged");
        _hub->files.remove("model.safetensors");
        GV_FAILS(encode({"org/tiny", true}), "404", "model.safetensors");
        QVERIFY(!cachedModel("org/tiny"));
        qputenv("HF_HUB_OFFLINE", "1");
        GV_FAILS(encode({"org/tiny", true}), "HF_HUB_OFFLINE");
        GV_FAILS(encode({"../no/such", true}), "neither a folder nor");
    }

    void theTokenCanStayHome() {
        QVERIFY(sendsHubToken());
        qputenv("HF_HUB_DISABLE_IMPLICIT_TOKEN", "true");
        QVERIFY(!sendsHubToken());
        QCOMPARE(encode({"org/tiny", true}).cols(), 4);
        QVERIFY(!_hub->received.contains("made-up-token"));
    }

    void aPartialCacheIsRepaired() {
        _hub->files["modules.json"] = R"([{"type": "Transformer", "path": ""}])";
        _hub->files["config_sentence_transformers.json"] = R"({"truncate_dim": 3})";
        const Matrix whole = encode({"org/tiny", true});
        for (const QString& name : _hub->files.keys()) {
            QFile file(cachedModel("org/tiny").value_or(QString()) + '/' + name);
            QVERIFY(name.endsWith("safetensors") ? file.resize(file.size() - 9) : file.remove());
            GV_FAILS(encode({"org/tiny"}), "only in part");
            QVERIFY(encode({"org/tiny", true}) == whole);
        }
    }

    void aBusyServerIsAskedAgain() {
        _hub->refusals = QByteArrayList{"429 Busy\r\nRetry-After: 0", "503 Down\r\nRetry-After: 0"};
        QCOMPARE(encode({"org/tiny", true}).cols(), 4);
        _hub->refusals = QByteArrayList(9, "500 Broken\r\nRetry-After: 0");
        GV_FAILS(encode({"org/other", true}), "500");
    }

    void theChecksumOutlivesARedirect() {
        _hub->redirectsWithin = true;
        _hub->damage = [](QByteArray& body) { body.back() = static_cast<char>(body.back() ^ 1); };
        GV_FAILS(encode({"org/tiny", true}), "arrived damaged");
    }

    void settingsAreAppliedOrRefusedBeforeTheWeights() {
        const Matrix prompted = SentenceModel(writeModel()).encode({"fever coughing"});
        _hub->files["config_sentence_transformers.json"] =
            R"({"prompts": {"q": "fever "}, "default_prompt_name": "q", "truncate_dim": 3})";
        QVERIFY(encode({"org/tiny", true}).row(0).isApprox(prompted.leftCols(3)));
        _hub->received.clear();
        _hub->files["tokenizer.json"] = R"({"model": {"type": "Unigram"}})";
        GV_FAILS(encode({"org/other", true}), "tokenizer.json", "Unigram");
        QVERIFY(!_hub->received.contains("safetensors"));
    }

    void aBrokenModelIsExplained() {
        const QByteArray weights = _hub->files["model.safetensors"];
        GV_FAILS(encode({writeModel("model.safetensors", weights.chopped(9))}), "model.safetensors",
                 "cut short");
        GV_FAILS(encode({writeModel("model.safetensors", "<html>")}), "model.safetensors", "header");
        GV_FAILS(encode({writeModel("config.json", R"({"model_type": "mpnet"})")}), "config.json", "mpnet");
        GV_FAILS(encode({writeModel("vocab.txt", "a\nb\n")}), "[CLS]");
    }

    void cachedTextsNeedNoModelAndAreNotStoredInTheClear() {
        const QString folder = writeModel();
        int loads = 0;
        const Progress counting{.onStage = [&](const QString&, double) { ++loads; }};
        const Matrix first = encodeTexts({"private fever"}, {folder}, counting).vectors;
        QVERIFY(std::exchange(loads, 0) > 0);
        QVERIFY(encodeTexts({"private fever"}, {folder}, counting).vectors == first);
        QCOMPARE(loads, 0);
        const QFileInfoList files =
            QDir(qEnvironmentVariable("XDG_CACHE_HOME") + "/graphveil").entryInfoList(QDir::Files);
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files)
            QVERIFY(!file.permission(QFile::ReadOther) && !contentOf(file.filePath()).contains("fever"));
    }

    void theBuiltInEncoderKnowsSpelling() {
        const Matrix vectors = encodeByNgrams({"Viral sinusitis", "Chronic sinusitis", "Sprain of ankle"});
        QVERIFY(vectors.row(0).dot(vectors.row(1)) > 0.3 + vectors.row(0).dot(vectors.row(2)));
    }
};

GV_SUITE(ModelHubTest);

} // namespace gv::test

#include "model_hub_test.moc"
