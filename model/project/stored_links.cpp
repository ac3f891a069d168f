#include "model/project/stored_links.h"

#include "model/load/batch_data.h"

namespace gv {
namespace {

constexpr const char* fingerprintParts = "link_fingerprint/";

QString linkDrawParts(int data) {
    return "data/" + asText(data) + "/links/";
}

} // namespace

void writeLinkDraw(Database& database, int data, int run, const LinkDraw& draw) {
    const QString name = linkDrawParts(data) + draw.id;
    database.writePart(runPart(run, "links"), name.toLatin1());
    if (database.number("SELECT count(*) FROM parts WHERE name = ?", {name}) > 0)
        return;
    writeStored(database, name, draw);
    if (!draw.fingerprint.isEmpty())
        database.writePart(fingerprintParts + draw.fingerprint.toHex(), name.toLatin1());
}

SharedDraw readLinkDraw(Database& database, int run) {
    const QString name = database.readPart(runPart(run, "links"));
    return name.isEmpty() ? nullptr
                          : std::make_shared<const LinkDraw>(requiredPart<LinkDraw>(database, name));
}

SharedDraw findLinkDraw(Database& database, const QByteArray& fingerprint) {
    const QString name = database.readPart(fingerprintParts + fingerprint.toHex());
    if (name.isEmpty())
        return nullptr;
    const auto draw = std::make_shared<LinkDraw>(requiredPart<LinkDraw>(database, name));
    draw->fingerprint = fingerprint;
    return draw;
}

void eraseFromLinkDraws(Database& database, const QStringList& ids) {
    database.query("DELETE FROM parts WHERE name GLOB ?", {fingerprintParts + QStringLiteral("*")});
    const QSet<QString> erased(ids.begin(), ids.end());
    for (const QVariantList& data : database.query("SELECT number FROM data")) {
        const QList<QVariantList> names = database.query("SELECT DISTINCT name FROM parts WHERE name GLOB ?",
                                                         {QString(linkDrawParts(data[0].toInt()) + '*')});
        if (names.isEmpty())
            continue;
        const QStringList everyone = lastingIds(readData(database, "data/" + data[0].toString()));
        for (const QVariantList& name : names) {
            auto draw = requiredPart<LinkDraw>(database, name[0].toString());
            for (Index person = 0; person < std::min<Index>(everyone.size(), draw.sums.rows()); ++person)
                if (erased.contains(everyone[person]))
                    draw.sums.row(person).setZero();
            writeStored(database, name[0].toString(), draw);
        }
    }
}

} // namespace gv
