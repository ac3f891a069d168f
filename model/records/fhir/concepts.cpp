#include "model/records/fhir/concepts.h"

#include "model/records/fhir/resources.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace gv {
namespace {

constexpr int localSystem = 100;

/// The standard terminologies first.
int rankOfSystem(const QString& system) {
    static const QStringList standard{"snomed.info", "loinc.org", "rxnorm",       "sid/cvx", "sid/icd-10",
                                      "sid/icd-9",   "whocc.no",  "ama-assn.org", "sid/ndc"};
    for (int rank = 0; rank < standard.size(); ++rank)
        if (system.contains(standard[rank]))
            return rank;
    return localSystem;
}

/// Empty if it only repeats a null flavour.
QString ownText(const QJsonValue& value) {
    const QString text = value["text"].toString();
    for (const QJsonValue& coding : eachOf(value["coding"]))
        if (isNullFlavour(coding) &&
            QStringList{coding["display"].toString(), coding["code"].toString(), "unknown"}.contains(
                text, Qt::CaseInsensitive))
            return {};
    return text;
}

/// All the words of one are in the other.
bool areAlike(const QString& a, const QString& b) {
    static const QRegularExpression gap("[^\\p{L}\\p{N}]+");
    const QStringList first = a.toCaseFolded().split(gap, Qt::SkipEmptyParts);
    const QStringList second = b.toCaseFolded().split(gap, Qt::SkipEmptyParts);
    const auto within = [](const QStringList& part, const QStringList& whole) {
        return std::all_of(part.begin(), part.end(),
                           [&](const QString& word) { return whole.contains(word); });
    };
    return within(first, second) || within(second, first);
}

} // namespace

void ConceptNames::note(const QJsonValue& value, double day) {
    if (value["code"].isString()) {
        Code& code = _codes[value["code"].toString()][value["system"].toString()];
        ++code.count;
        // A code with a new display each time holds free text, which need not all be kept.
        constexpr std::size_t mostDisplays = 20;
        if (const QString display = value["display"].toString().simplified();
            !display.isEmpty() && (code.displays.size() < mostDisplays || code.displays.contains(display))) {
            Use& use = code.displays[display];
            ++use.count;
            use.firstDay = std::fmin(use.firstDay, day);
        }
        return;
    }
    for (const QJsonValue item : value.toArray())
        note(item, day);
    const QJsonObject fields = value.toObject();
    for (const QJsonValue field : fields)
        if (field.isObject() || field.isArray())
            note(field, day);
}

/// A standard code means one thing under any display. A local one is at times reused, so unrelated displays
/// stay apart.
QString ConceptNames::displayOf(const QJsonValue& coding) const {
    const QString own = coding["display"].toString().simplified();
    const QString system = coding["system"].toString();
    const Code code = _codes.value(coding["code"].toString()).value(system);
    QString best = own;
    double bestMerit = -HUGE_VAL;
    for (const auto& [display, use] : code.displays) {
        const double merit = _byFirstUse ? -std::fmin(use.firstDay, 1e9) : static_cast<double>(use.count);
        if (merit > bestMerit &&
            (own.isEmpty() || own == display || rankOfSystem(system) < localSystem || areAlike(own, display)))
            std::tie(best, bestMerit) = std::tie(display, merit);
    }
    return best;
}

QList<QJsonValue> ConceptNames::rankedCodings(const QJsonValue& value) const {
    QList<QJsonValue> codings = value["coding"].isArray() ? eachOf(value["coding"]) : eachOf(value);
    codings.removeIf(isNullFlavour);
    const auto rank = [&](const QJsonValue& coding) {
        const QString system = coding["system"].toString();
        const QString code = coding["code"].toString();
        return std::tuple(rankOfSystem(system), _byFirstUse ? 0 : -_codes.value(code).value(system).count,
                          system, code);
    };
    std::sort(codings.begin(), codings.end(),
              [&](const QJsonValue& a, const QJsonValue& b) { return rank(a) < rank(b); });
    return codings;
}

bool ConceptNames::hasWords(const QJsonValue& value) const {
    const QList<QJsonValue> codings = rankedCodings(value);
    return !ownText(value).isEmpty() ||
           std::any_of(codings.begin(), codings.end(),
                       [&](const QJsonValue& coding) { return !displayOf(coding).isEmpty(); });
}

QString ConceptNames::nameOf(const QJsonValue& value) const {
    if (value.isArray())
        return nameOf(value[0]);
    // R5's CodeableReference.
    if (value["concept"].isObject())
        return nameOf(value["concept"]);
    const QList<QJsonValue> codings = rankedCodings(value);
    for (const QJsonValue& coding : codings)
        if (const QString display = displayOf(coding); !display.isEmpty())
            return display;
    if (const QString text = ownText(value); !text.isEmpty() || codings.isEmpty())
        return text;
    const QString code = codings[0]["code"].toString();
    // The same digits in two systems are two concepts.
    const bool ambiguous = !code.isEmpty() && (_byFirstUse || _codes.value(code).size() > 1);
    return ambiguous ? code + " (" + codings[0]["system"].toString() + ')' : code;
}

} // namespace gv
