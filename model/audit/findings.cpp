#include "model/audit/findings.h"

#include "model/audit/chance.h"

#include <QHash>

namespace gv {
namespace {

double halfInterval(const Attack& attack) {
    return 1.96 * crossValidationSpread * attack.measured.error;
}

} // namespace

double Attack::low() const {
    return std::max(0.5, leakage() - halfInterval(*this));
}

double Attack::high() const {
    return std::min(1.0, leakage() + halfInterval(*this));
}

const Attack& GroupAudit::worst() const {
    return *std::max_element(attacks.begin(), attacks.end(),
                             [](const Attack& a, const Attack& b) { return a.leakage() < b.leakage(); });
}

QStringList keysOf(Victims /*unused*/) {
    return {"disclosed", "undisclosed", "everyone"};
}

QStringList keysOf(AuditDepth /*unused*/) {
    return {"quick", "selection", "full"};
}

QString victimsLabel(Victims group) {
    if (group == Victims::Everyone)
        return Text::tr("people in all");
    return group == Victims::Disclosed ? Text::tr("people whose value the method saw")
                                       : Text::tr("people whose value the method did not see");
}

const GroupAudit* PanelAudit::headline() const {
    // A small group's figure is mostly noise, so groups are compared by where they stand against their own
    // chance bands...
    const auto evidence = [](const GroupAudit& group) { return group.worst().leakage() - group.chanceHigh; };
    const GroupAudit* worse = nullptr;
    for (const GroupAudit& group : groups)
        if (!group.attacks.empty() && (worse == nullptr || evidence(group) > evidence(*worse)))
            worse = &group;
    // ...but a proven leak is never hidden behind a lower figure.
    for (const GroupAudit& group : groups)
        if (worse != nullptr && group.beyondChance && group.worst().leakage() > worse->worst().leakage())
            worse = &group;
    return worse;
}

bool ColumnAudit::beyondChance() const {
    return std::ranges::any_of(release.groups, &GroupAudit::beyondChance);
}

std::size_t Audit::worstPlace() const {
    return std::max_element(columns.begin(), columns.end(),
                            [](const auto& a, const auto& b) { return a.severity() < b.severity(); }) -
           columns.begin();
}

double Audit::leakage() const {
    double highest = 0;
    for (const ColumnAudit& column : columns) {
        if (std::isnan(column.release.leakage()))
            return notANumber;
        highest = std::max(highest, column.release.leakage());
    }
    return highest;
}

const std::vector<Access>& allAccesses() {
    static const std::vector<Access> accesses{
        {"release", Text::tr("Release alone"), &ColumnAudit::release},
        {"release_and_graph", Text::tr("Release and graph"), &ColumnAudit::releaseAndGraph},
        {"graph_only", Text::tr("Graph alone"), &ColumnAudit::graphOnly}};
    return accesses;
}

QString attackerLabel(const QString& key) {
    const QHash<QString, QString> labels{
        {"logistic", Text::tr("logistic")},
        {"whitened-logistic", Text::tr("whitened logistic")},
        {"quadratic", Text::tr("quadratic")},
        {"knn", Text::tr("kNN")},
        {"trees", Text::tr("boosted trees")},
        {"mlp", Text::tr("MLP")},
        {"long-mlp", Text::tr("long-trained MLP")},
        {"ensemble", Text::tr("ensemble")},
        {"gcn", Text::tr("GCN")},
        {"logistic-with-graph", Text::tr("logistic with graph")},
        {"trees-with-graph", Text::tr("trees with graph")},
        {"label-propagation", Text::tr("label propagation")},
        {"contacts", Text::tr("contact list")},
        {"wide-logistic", Text::tr("logistic on every dimension")},
        {"wide-trees", Text::tr("trees on every dimension")},
        {"blend", Text::tr("blend")},
        {"pooled", Text::tr("blend with attackers who learnt from everyone")},
        {"own-rows", Text::tr("blend over all of a person's rows")},
        {"ranks", Text::tr("logistic on ranks")},
        {"one-value", Text::tr("the most telling value alone")},
        {"length", Text::tr("length of the vector")},
        {"mates", Text::tr("others with the same vector")},
        {"to-vector", Text::tr("columns to vector")},
        {"to-vector-whitened", Text::tr("columns to vector, whitened")},
        {"to-vector-curved", Text::tr("columns to vector, non-linear")},
        {"to-columns", Text::tr("vector to columns")},
        {"to-columns-whitened", Text::tr("vector to columns, whitened")},
        {"distance", Text::tr("distance")},
        {"cosine", Text::tr("cosine")},
        {"product", Text::tr("dot product")},
        {"ridge", Text::tr("ridge")},
        {"random-features", Text::tr("ridge on random features")},
        {"count", Text::tr("exact count")},
        {"graph-trees", Text::tr("neighbourhood trees")},
    };
    return labels.value(key, key);
}

} // namespace gv
