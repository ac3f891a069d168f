#include "model/audit/row_evidence.h"
#include "model/io/bytes/json_file.h"
#include "model/io/tables/parquet.h"
#include "model/io/vectors/embedding_file.h"
#include "model/load/data_request.h"
#include "tests/support/samples.h"

#include <QBuffer>
#include <QtEndian>

#include <archive.h>
#include <archive_entry.h>
#include <map>
#include <numbers>

namespace gv::test {
namespace {

enum class IdStyle { Named, Study, SecondKey, Shuffled, SavedIndex, OnlyInVectors, None };
enum class RowOrder { Same, Shuffled, WithinSites, WithinHouseholds, WithinSexes, OneMoved, LastThird };

/// People sorted by site and household, whose vectors show their site, household, sex, age and secret.
struct PlantedLeak {
    PlantedLeak(int people, IdStyle idStyle, RowOrder rowOrder, Random random)
        : style(idStyle), order(allRows(people)) {
        const Rows numbers = random.shuffled(order);
        const QStringList names{"id", "SEQN", "nr", "code", "", "", ""};
        idName = names[static_cast<int>(style)];
        const bool hasColumn = style < IdStyle::OnlyInVectors;
        table = (style == IdStyle::SecondKey ? "id," : "") + (hasColumn ? idName + ',' : "") +
                "site,rent,sex,age,s\n";
        const Matrix noise = random.normal(people, 5);
        vectors = 0.3F * random.normal(people, 5);
        Rows groups;
        for (int row = 0; row < people; ++row) {
            const bool counts = style >= IdStyle::SavedIndex;
            ids << (style == IdStyle::Named
                        ? 'u' + asText(numbers[row])
                        : asText(counts ? row : numbers[row] + (style == IdStyle::Study ? 50'000 : 0)));
            const int site = 4 * row / people;
            const RowVector facts{{static_cast<float>(site), noise(row - row % 2, 1),
                                   noise(row, 2) > 0 ? 2.0F : 0, noise(row, 3),
                                   noise(row, 4) > 0 ? 2.0F : 0}};
            vectors.row(row) += facts;
            table += (style == IdStyle::SecondKey ? asText(row) + ',' : "") +
                     (hasColumn ? ids.last() + ',' : "") +
                     fill(QStringLiteral("%1,%2,%3,%4,%5\n"), site, facts[1], facts[2], facts[3], facts[4]);
            const std::array groupOf{
                row, 0, site, row / 2, static_cast<int>(facts[2]), row, 3 * row < 2 * people ? row : people};
            groups.push_back(groupOf.at(static_cast<std::size_t>(rowOrder)));
        }
        std::map<int, Rows> members;
        for (int row = 0; row < people; ++row)
            members[groups[row]].push_back(row);
        for (const auto& [group, rows] : members) {
            const Rows moved = rowOrder == RowOrder::WithinHouseholds ? Rows(rows.rbegin(), rows.rend())
                                                                      : random.shuffled(rows);
            for (std::size_t place = 0; place < rows.size(); ++place)
                order[rows[place]] = moved[place];
        }
        if (rowOrder == RowOrder::OneMoved)
            std::rotate(order.begin() + people / 2, order.begin() + people / 2 + 1, order.end());
    }

    /// An index is written anew, and so says nothing.
    QString idAt(int place) const { return style >= IdStyle::SavedIndex ? asText(place) : ids[order[place]]; }
    QString header() const { return style == IdStyle::OnlyInVectors ? "id" : idName; }

    IdStyle style;
    QString idName;
    QStringList ids;
    QString table;
    Matrix vectors;
    /// The person in each row of the vectors' file.
    Rows order;
};

QByteArray storedZip(const QMap<QString, QByteArray>& members) {
    QByteArray bytes(1 << 20, 0);
    std::size_t used = 0;
    const std::unique_ptr<archive, int (*)(archive*)> zip(archive_write_new(), archive_write_free);
    archive_write_set_format_zip(zip.get());
    archive_write_open_memory(zip.get(), bytes.data(), bytes.size(), &used);
    for (auto member = members.begin(); member != members.end(); ++member) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                             archive_entry_free);
        archive_entry_set_pathname(entry.get(), qPrintable(member.key()));
        archive_entry_set_filetype(entry.get(), AE_IFREG);
        archive_entry_set_size(entry.get(), member->size());
        archive_write_header(zip.get(), entry.get());
        archive_write_data(zip.get(), member->constData(), member->size());
    }
    archive_write_close(zip.get());
    return bytes.left(static_cast<qsizetype>(used));
}

QByteArray littleEndian(qint64 number, int size) {
    return QByteArray(reinterpret_cast<const char*>(&number), size);
}

QByteArray npyFile(const QString& type, const QString& shape, const QByteArray& values) {
    const QByteArray header =
        fill(QStringLiteral("{'descr': '%1', 'fortran_order': False, 'shape': (%2)}\n"), type, shape)
            .toLatin1();
    return QByteArray("\x93NUMPY\1\0", 8) + littleEndian(header.size(), 2) + header + values;
}

QString writeArrayFile(const Scratch& scratch, const PlantedLeak& leak, const QString& format,
                       const QStringList& ids) {
    const Matrix rows = takeRows(leak.vectors, leak.order);
    const QByteArray floats(reinterpret_cast<const char*>(rows.data()), 4 * rows.size());
    const QString shape = asText(rows.rows()) + ", 5";
    const QString name = leak.header();
    if (format == "npy") {
        if (!ids.isEmpty())
            scratch.write("z-ids.csv", QString(name + ",\n" + ids.join(",\n") + ",\n").toUtf8());
        return scratch.write("z.npy", npyFile("<f4", shape, floats));
    }
    const bool named = !ids.isEmpty() && !name.isEmpty();
    if (format == "npz") {
        QMap<QString, QByteArray> members{{"z.npy", npyFile("<f4", shape, floats)}};
        QByteArray padded;
        for (const QString& id : ids)
            padded += id.toLatin1().leftJustified(8, 0);
        if (named)
            members[name + ".npy"] = npyFile("|S8", asText(ids.size()) + ',', padded);
        return scratch.write("z.npz", storedZip(members));
    }
    if (format == "safetensors") {
        const QString notes =
            named ? fill(QStringLiteral(R"(,"__metadata__":{"%1":"[\"%2\"]"})"), name, ids.join(R"(\",\")"))
                  : "";
        const QByteArray header =
            fill(QStringLiteral(R"({"z":{"dtype":"F32","shape":[%1],"data_offsets":[0,%2]}%3})"), shape,
                 floats.size(), notes)
                .toLatin1();
        return scratch.write("z.safetensors", littleEndian(header.size(), 8) + header + floats);
    }
    const auto text = [](const QString& word) {
        return QByteArray('X' + littleEndian(word.size(), 4) + word.toLatin1());
    };
    const auto whole = [](qint64 number) { return QByteArray('J' + littleEndian(number, 4)); };
    QByteArray pickle = "}(" + text("z") + "ctorch._utils\n_rebuild_tensor_v2\n((" + text("storage") +
                        "ctorch\nFloatStorage\n" + text("0") + "tQ" + whole(0) + '(' + whole(rows.rows()) +
                        whole(5) + "t(" + whole(5) + whole(1) + "ttR";
    if (named) {
        pickle += text(name) + "](";
        for (const QString& id : ids)
            pickle += text(id);
        pickle += 'e';
    }
    return scratch.write("z.pt", storedZip({{"z/data.pkl", pickle + "u."}, {"z/data/0", floats}}));
}

QString writeLeakingVectors(const Scratch& scratch, const PlantedLeak& leak, const QString& format) {
    QStringList ids;
    for (int place = 0; place < leak.ids.size() && leak.style != IdStyle::None; ++place)
        ids << leak.idAt(place);
    if (format == "parquet") {
        QBuffer file;
        file.open(QIODevice::WriteOnly);
        writeParquetEmbedding(file, takeRows(leak.vectors, leak.order), ids, allRows(ids.size()));
        return scratch.write("z.parquet", file.data());
    }
    if (format != "csv" && format != "txt")
        return writeArrayFile(scratch, leak, format, ids);
    const QChar gap = format == "csv" ? ',' : ' ';
    QString text = format == "csv" ? (ids.isEmpty() ? "" : leak.header() + ',') + "z0,z1,z2,z3,z4"
                                   : asText(ids.size()) + " 5";
    for (int place = 0; place < leak.ids.size(); ++place) {
        QStringList cells = ids.mid(place, 1);
        for (const float value : leak.vectors.row(leak.order[place]))
            cells << QString::number(value, 'g', 9);
        text += '\n' + cells.join(gap);
    }
    return scratch.write("z." + format, text.toUtf8());
}

} // namespace

class JoinsTest : public QObject {
    Q_OBJECT

    static QString decisionOn(const QStringList& words) {
        const Scratch scratch;
        const Command command =
            runCli(QStringList{"audit", "--sensitive", "s", "--out", scratch.path("out")} + words);
        if (command.code == 1)
            return command.err;
        for (const QJsonValue finding :
             readJsonFile(scratch.path("out/result.json"))["assessment"]["findings"].toArray())
            if (finding["threat"] == "inference")
                return finding["outcome"].toString();
        return {};
    }

private slots:
    /// Either each person gets their own vector, in which the audit's tests find such a leak, or the join is
    /// doubted.
    void aPlantedLeakIsJoinedRightlyOrDoubted() {
        Random random(0, "joins");
        const QStringList formats = QStringList{"csv", "txt", "npy", "npz", "safetensors", "pt"} +
                                    QStringList(canUseParquet() ? 1 : 0, "parquet");
        for (const QString& format : formats) {
            for (int kind = 0; kind < 49; ++kind) {
                const auto style = static_cast<IdStyle>(kind / 7);
                const auto order = static_cast<RowOrder>(kind % 7);
                const bool isNameless = format == "txt" || format == "parquet";
                // Without a name, numbers that both of a table's keys hold cannot be told apart by anyone.
                if (isNameless && (style == IdStyle::None || style == IdStyle::SecondKey))
                    continue;
                const Scratch scratch;
                const PlantedLeak leak(400 + 2 * static_cast<int>(random.below(200)), style, order,
                                       Random(random.next(), "people"));
                const auto dataset = loadDataset({.nodes = scratch.write("people.csv", leak.table.toUtf8())});
                const auto study = makeStudy(dataset, {.sensitive = {"s"}});
                const Release release = readEmbedding(*dataset, writeLeakingVectors(scratch, leak, format));
                const bool trusted = !release.unmatched ||
                                     areTiedToPeople(*study, allRows(study->people()), release.vectors, {});
                const bool joinable = style < IdStyle::SavedIndex || order == RowOrder::Same;
                const QByteArray which =
                    fill(QStringLiteral("%1, ids %2, order %3"), format, kind / 7, kind % 7).toUtf8();
                QVERIFY2((release.vectors == leak.vectors) == joinable, which);
                QVERIFY2(trusted == joinable, which);
            }
        }
    }

    void rowsMayBeNumberedByTheIds() {
        const Scratch scratch;
        PlantedLeak leak(600, IdStyle::Shuffled, RowOrder::Same, Random(0, "numbered"));
        const auto dataset = loadDataset({.nodes = scratch.write("people.csv", leak.table.toUtf8())});
        leak.style = IdStyle::None;
        QVERIFY(readEmbedding(*dataset, writeLeakingVectors(scratch, leak, "npy")).vectors == leak.vectors);
        for (int person = 0; person < leak.ids.size(); ++person)
            leak.order[leak.ids[person].toInt()] = person;
        const Release release = readEmbedding(*dataset, writeLeakingVectors(scratch, leak, "npy"));
        QVERIFY(release.vectors == leak.vectors && release.unmatched);
        GV_MENTIONS(release.notes.join(' '), "\"code\"");
    }

    void aDoubtedJoinNeverPasses() {
        const Scratch scratch;
        const PlantedLeak leak(3000, IdStyle::None, RowOrder::WithinSites, Random(0, "doubted"));
        const QString people = scratch.write("people.csv", leak.table.toUtf8());
        QCOMPARE(decisionOn({"--nodes", people, "--embedding", writeLeakingVectors(scratch, leak, "npy")}),
                 "cannot_tell");
        // With ids that vouch for the same wrong order, nothing is left to find.
        PlantedLeak vouched(3000, IdStyle::Named, RowOrder::WithinSites, Random(0, "doubted"));
        vouched.vectors = takeRows(vouched.vectors, std::exchange(vouched.order, allRows(3000)));
        QCOMPARE(decisionOn({"--nodes", scratch.write("named.csv", vouched.table.toUtf8()), "--embedding",
                             writeLeakingVectors(scratch, vouched, "csv")}),
                 "within_limits");
    }

    void aSecretJoinedByRowNeedsEvidenceToo() {
        const Scratch scratch;
        Random random(0, "joined secret");
        const Matrix values = random.normal(3000, 3);
        QString people = "id,age\n";
        QString vectors = "id,z\n";
        QStringList secrets;
        for (int row = 0; row < values.rows(); ++row) {
            people += fill(QStringLiteral("p%1,%2\n"), row, values(row, 0));
            vectors += fill(QStringLiteral("p%1,%2\n"), row, values(row, 1));
            secrets << fill(QStringLiteral("%1,%2"), values(row, 0) + values(row, 2), random.below(2));
        }
        const auto decide = [&] {
            return decisionOn({"--nodes", scratch.write("people.csv", people.toUtf8()), "--embedding",
                               scratch.write("z.csv", vectors.toUtf8()), "--join",
                               scratch.write("more.csv", QString("pay,s\n" + secrets.join('\n')).toUtf8())});
        };
        QCOMPARE(decide(), "within_limits");
        std::reverse(secrets.begin(), secrets.end());
        QCOMPARE(decide(), "cannot_tell");
    }

    void linksCanTieRowsToPeople() {
        constexpr int people = 600;
        Random random(0, "ring");
        // Each of two communities is a ring, in an order that the table does not show.
        Dataset dataset = coinTossPeople(people);
        Matrix places(people, 3);
        std::vector<Edge> edges;
        Rows reordered;
        for (const int community : {0, 1}) {
            const Rows members =
                rowsWhere(allRows(people), [&](int row) { return 2 * row / people == community; });
            const Rows ring = random.shuffled(members);
            for (std::size_t step = 0; step < ring.size(); ++step) {
                const float angle = 4 * std::numbers::pi_v<float> * static_cast<float>(step) / people;
                places.row(ring[step]) << std::cos(angle), std::sin(angle), static_cast<float>(community);
                edges.emplace_back(ring[step], ring[(step + 1) % ring.size()]);
            }
            reordered.insert(reordered.end(), ring.begin(), ring.end());
        }
        dataset.graph = Graph(people, edges);
        const auto study = studyOf(dataset);
        QVERIFY(areTiedToPeople(*study, allRows(people), places, {}));
        QVERIFY(!areTiedToPeople(*study, allRows(people), takeRows(places, reordered), {}));
    }

    /// No code is common enough to be judged alone.
    void aSecretIsAttackedAsItWasWritten() {
        const Scratch scratch;
        Random random(0, "spellings");
        QString people = "id,age,s\n";
        QString vectors = "id,z\n";
        for (int row = 0; row < 1000; ++row) {
            const bool longer = random.uniform() < 0.5;
            people += fill(QStringLiteral("p%1,%2,%3.1%4\n"), row, random.below(80), 100 + random.below(200),
                           longer ? "0" : "");
            vectors += fill(QStringLiteral("p%1,%2\n"), row, random.uniform() + (longer ? 1 : 0));
        }
        QCOMPARE(decisionOn({"--nodes", scratch.write("people.csv", people.toUtf8()), "--embedding",
                             scratch.write("z.csv", vectors.toUtf8())}),
                 "over_limits");
    }
};

GV_SUITE(JoinsTest);

} // namespace gv::test

#include "joins_test.moc"
