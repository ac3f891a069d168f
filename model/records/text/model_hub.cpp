#include "model/records/text/model_hub.h"

#include "model/base/sha256.h"
#include "model/io/bytes/json_file.h"
#include "model/records/text/sentence_model.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QSaveFile>
#include <QSslConfiguration>
#include <QTimer>
#include <QtEndian>

namespace gv {
namespace {

QString firstSet(std::initializer_list<const char*> variables, const QString& otherwise = {}) {
    for (const char* variable : variables)
        if (const QString value = qEnvironmentVariable(variable); !value.isEmpty())
            return value.startsWith("~/") ? QDir::homePath() + value.mid(1) : value;
    return otherwise;
}

QString hubHome() {
    return firstSet({"HF_HOME"}, firstSet({"XDG_CACHE_HOME"}, QDir::homePath() + "/.cache") + "/huggingface");
}

bool isSwitchedOn(std::initializer_list<const char*> variables) {
    return QStringList{"1", "ON", "YES", "TRUE"}.contains(firstSet(variables).toUpper());
}

QString firstLineOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readLine(4096)).trimmed() : QString();
}

QString hubToken() {
    if (isSwitchedOn({"HF_HUB_DISABLE_IMPLICIT_TOKEN"}))
        return {};
    return firstSet({"HF_TOKEN", "HUGGING_FACE_HUB_TOKEN"},
                    firstLineOf(firstSet({"HF_TOKEN_PATH"}, hubHome() + "/token")))
        .trimmed();
}

/// A bare name means one of the Sentence-Transformers project's, as in its own library.
QString fullName(const QString& name) {
    static const QRegularExpression valid(R"(^(\w[\w.-]*/)?\w[\w.-]*$)");
    if (!valid.match(name).hasMatch() || name.contains(".."))
        throw InputError(
            fill(Text::tr("The encoder %1 is neither a folder nor a model's name."), quoted(name)));
    return name.contains('/') ? name : "sentence-transformers/" + name;
}

QString repositoryFolder(const QString& name) {
    return firstSet({"SENTENCE_TRANSFORMERS_HOME", "HF_HUB_CACHE", "HUGGINGFACE_HUB_CACHE"},
                    hubHome() + "/hub") +
           "/models--" + fullName(name).replace('/', "--");
}

struct ModelFile {
    QString path;
    bool required;
};

std::vector<ModelFile> filesOf(const ModelModule& module) {
    const QString prefix = module.path.isEmpty() ? QString() : module.path + '/';
    std::vector<ModelFile> files;
    if (module.type != "Normalize")
        files.push_back({prefix + "config.json", true});
    if (module.type == "Transformer")
        for (const char* name :
             {"sentence_bert_config.json", "tokenizer_config.json", "vocab.txt", "tokenizer.json"})
            files.push_back({prefix + name, false});
    if (module.type == "Transformer" || module.type == "Dense")
        files.push_back({prefix + "model.safetensors", true});
    return files;
}

constexpr std::array modelWideFiles{"modules.json", "config_sentence_transformers.json"};

bool areWeights(const QString& path) {
    return path.endsWith(".safetensors");
}

/// The file is there and, as far as it says its own length, not cut short.
bool isWhole(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || file.size() == 0)
        return false;
    if (path.endsWith(".json"))
        return !QJsonDocument::fromJson(file.readAll()).isNull();
    if (!areWeights(path))
        return true;
    const auto length = qFromLittleEndian<quint64>(file.read(8).leftJustified(8, '\0').constData());
    const QJsonObject tensors =
        QJsonDocument::fromJson(file.read(static_cast<qint64>(std::min<quint64>(length, 1 << 24)))).object();
    return !tensors.isEmpty() && std::all_of(tensors.begin(), tensors.end(), [&](const QJsonValue& tensor) {
        return tensor["data_offsets"][1].toInteger() <= file.size() - file.pos();
    });
}

class Downloader {
public:
    Downloader(const QString& name, const Progress& progress)
        : _name(fullName(name)), _repository(repositoryFolder(name)), _progress(progress),
          _endpoint(firstSet({"HF_ENDPOINT"}, "https://huggingface.co").remove(QRegularExpression("/+$"))),
          _token(hubToken()) {
        if (const QString bundle = firstSet({"SSL_CERT_FILE", "REQUESTS_CA_BUNDLE"});
            !bundle.isEmpty() && _endpoint.startsWith("https")) {
            const QList<QSslCertificate> trusted = QSslCertificate::fromPath(bundle);
            if (trusted.isEmpty())
                fail(fill(Text::tr("%1 holds no certificate"), bundle));
            _tls.emplace(QSslConfiguration::defaultConfiguration()).setCaCertificates(trusted);
        }
    }

    QString download() {
        if (isSwitchedOn({"HF_HUB_OFFLINE", "TRANSFORMERS_OFFLINE"}))
            fail(Text::tr("HF_HUB_OFFLINE is set"));
        for (const char* name : modelWideFiles)
            fetch({name, false});
        QStringList weights;
        for (const ModelModule& module : modulesOf(snapshot())) {
            for (const ModelFile& file : filesOf(module)) {
                if (areWeights(file.path))
                    weights << file.path;
                else
                    fetch(file);
            }
        }
        requireRunnable(snapshot());
        for (const QString& path : std::as_const(weights))
            fetch({path, true});
        QDir().mkpath(_repository + "/.no_exist/" + _commit);
        QDir().mkpath(_repository + "/refs");
        QSaveFile reference(_repository + "/refs/main");
        if (!reference.open(QIODevice::WriteOnly) || reference.write(_commit.toUtf8()) < 0 ||
            !reference.commit())
            fail(reference.errorString());
        return snapshot();
    }

private:
    [[noreturn]] void fail(const QString& cause) const {
        throw InputError(fill(Text::tr("The model %1 could not be downloaded from %2: %3. Try again, give a "
                                       "model's folder, or use the built-in encoder (--encoder ngram)."),
                              quoted(_name), _endpoint, cause));
    }

    QString snapshot() const { return _repository + "/snapshots/" + _commit; }

    std::unique_ptr<QNetworkReply> request(const QUrl& url) {
        QNetworkRequest request(url);
        // Redirects are followed by hand, so that the token never reaches another host.
        request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
        request.setTransferTimeout(1000 *
                                   std::clamp(firstSet({"HF_HUB_DOWNLOAD_TIMEOUT"}, "30").toInt(), 1, 3600));
        if (_tls)
            request.setSslConfiguration(*_tls);
        if (!_token.isEmpty() && url.authority() == QUrl(_endpoint).authority())
            request.setRawHeader("Authorization", "Bearer " + _token.toUtf8());
        return std::unique_ptr<QNetworkReply>(_network.get(request));
    }

    /// Runs the network until the reply has news, or a moment has passed.
    void wait(const QNetworkReply& reply) const {
        QEventLoop loop;
        QObject::connect(&reply, &QNetworkReply::readyRead, &loop, &QEventLoop::quit);
        QObject::connect(&reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
        QTimer::singleShot(100, &loop, &QEventLoop::quit);
        loop.exec();
        _progress.throwIfStopped();
    }

    static int statusOf(const QNetworkReply& reply) {
        return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    }

    /// The reply once its status is known. A busy or failing server is asked again, after the pause that it
    /// asks for.
    std::unique_ptr<QNetworkReply> answerTo(const QUrl& url) {
        constexpr int mostTries = 5;
        constexpr int longestPause = 300;
        for (int tries = 1;; ++tries) {
            auto reply = request(url);
            while (!reply->isFinished() && statusOf(*reply) == 0)
                wait(*reply);
            const int status = statusOf(*reply);
            if (tries == mostTries || (status != 408 && status != 429 && status / 100 != 5))
                return reply;
            bool isGiven = false;
            const int asked = reply->rawHeader("Retry-After").toInt(&isGiven);
            _progress.report(fill(Text::tr("The server answered %1; trying again"), status), 0);
            for (const QDeadlineTimer pause(qint64{1000} *
                                            std::clamp(isGiven ? asked : 1 << (tries - 1), 0, longestPause));
                 !pause.hasExpired();)
                wait(*reply);
        }
    }

    /// The hub's clients note a file that a model lacks, so that a whole cache can be told from a partial
    /// one.
    void noteAbsent(const QString& name) const {
        QFile mark(_repository + "/.no_exist/" + _commit + '/' + name);
        if (!QDir().mkpath(QFileInfo(mark).path()) || !mark.open(QIODevice::WriteOnly))
            fail(mark.fileName() + ": " + mark.errorString());
    }

    void fetch(const ModelFile& file) {
        if (_commit != "main" && isWhole(snapshot() + '/' + file.path))
            return;
        static const QRegularExpression commitForm("^[0-9a-f]{40}$");
        QUrl url(fill(QStringLiteral("%1/%2/resolve/%3/%4"), _endpoint, _name, _commit, file.path));
        QByteArray checksum;
        for (int hop = 0; hop < 8; ++hop) {
            const auto reply = answerTo(url);
            const int status = statusOf(*reply);
            if (const QString commit = reply->rawHeader("X-Repo-Commit");
                _commit == "main" && commitForm.match(commit).hasMatch())
                _commit = commit;
            // The hub may redirect within itself before it gives the checksum. A storage host's own tag is no
            // SHA-256.
            const bool isLinked = reply->hasRawHeader("X-Linked-Etag");
            if (isLinked || (checksum.size() != 64 && url.authority() == QUrl(_endpoint).authority()))
                checksum =
                    reply->rawHeader(isLinked ? "X-Linked-Etag" : "ETag").replace("W/", "").replace('"', "");
            if (status == 200)
                return save(*reply, file.path, checksum);
            if (status == 404 && !file.required)
                return noteAbsent(file.path);
            if (status / 100 != 3)
                fail(status == 0 ? reply->errorString()
                                 : fill(Text::tr("the server answered %1 for %2"), status, file.path));
            const QUrl next = url.resolved(QUrl::fromEncoded(reply->rawHeader("Location")));
            if (next.scheme() != "https" && next.scheme() != url.scheme())
                break;
            url = next;
        }
        fail(Text::tr("the server redirects endlessly or insecurely"));
    }

    void save(QNetworkReply& reply, const QString& name, const QByteArray& checksum) {
        const QString path = snapshot() + '/' + name;
        QDir().mkpath(QFileInfo(path).path());
        // Another client may have left a link to a blob that is gone.
        QFile::remove(path);
        QSaveFile file(path);
        if (!file.open(QIODevice::WriteOnly))
            fail(path + ": " + file.errorString());
        const double size = reply.header(QNetworkRequest::ContentLengthHeader).toDouble();
        Sha256 hash;
        while (!reply.isFinished() || reply.bytesAvailable() > 0) {
            if (reply.bytesAvailable() == 0)
                wait(reply);
            const QByteArray bytes = reply.readAll();
            hash.add(bytes);
            file.write(bytes);
            _progress.report(fill(Text::tr("Downloading %1"), name),
                             size > 0 ? std::min(1.0, static_cast<double>(file.pos()) / size) : 0);
        }
        if (reply.error() != QNetworkReply::NoError)
            fail(reply.errorString());
        // The hub tags a large file with its SHA-256.
        if (checksum.size() == 64 && checksum != hash.result().toHex())
            fail(fill(Text::tr("%1 arrived damaged"), name));
        if (!file.commit())
            fail(path + ": " + file.errorString());
    }

    QString _name;
    QString _repository;
    const Progress& _progress;
    QString _endpoint;
    QString _token;
    QString _commit = "main";
    std::optional<QSslConfiguration> _tls;
    QNetworkAccessManager _network;
};

} // namespace

std::optional<QString> cachedModel(const QString& name) {
    const QString commit = firstLineOf(repositoryFolder(name) + "/refs/main");
    const QString folder = repositoryFolder(name) + "/snapshots/" + commit;
    const QString absences = repositoryFolder(name) + "/.no_exist/" + commit;
    const auto has = [&](const QString& path) { return isWhole(folder + '/' + path); };
    const auto isSettled = [&](const QString& path) {
        return has(path) || QFileInfo::exists(absences + '/' + path);
    };
    // Graphveil's own older downloads have neither the notes of absent files, nor links to blobs, nor the
    // second of these files.
    const bool isOlder = !QFileInfo::exists(absences) && !QFileInfo(folder + "/config.json").isSymLink();
    if (commit.isEmpty() || !isSettled(modelWideFiles[0]) || !(isOlder || isSettled(modelWideFiles[1])))
        return std::nullopt;
    for (const ModelModule& module : modulesOf(folder)) {
        for (const ModelFile& file : filesOf(module)) {
            // Either file gives the vocabulary.
            const QString beside = file.path.left(file.path.lastIndexOf('/') + 1);
            const bool isVocabulary =
                file.path == beside + "vocab.txt" || file.path == beside + "tokenizer.json";
            if (isVocabulary ? !has(beside + "vocab.txt") && !has(beside + "tokenizer.json")
                             : !(file.required ? has(file.path) : isSettled(file.path)))
                return std::nullopt;
        }
    }
    return folder;
}

bool sendsHubToken() {
    return !hubToken().isEmpty();
}

QString downloadModel(const QString& name, const Progress& progress) {
    return Downloader(name, progress).download();
}

} // namespace gv
