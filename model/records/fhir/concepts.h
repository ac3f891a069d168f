#pragma once

#include <QHash>
#include <QJsonValue>
#include <cmath>
#include <map>

namespace gv {

/// Gives each coded concept one name, whatever the order of its codings and whether they carry a display.
class ConceptNames {
public:
    /// If `byFirstUse`, nothing depends on how often a code is used, so that later events cannot rename
    /// earlier ones.
    explicit ConceptNames(bool byFirstUse) : _byFirstUse(byFirstUse) {}

    /// Notes every coding within the value. All must be noted before a name is asked for.
    void note(const QJsonValue& value, double day);
    /// Of a CodeableConcept or a Coding, or of the first in a list. The codings' words come before `text`,
    /// which is free and may name people.
    QString nameOf(const QJsonValue& value) const;
    /// Whether nameOf() would give words, and not a bare code.
    bool hasWords(const QJsonValue& value) const;

private:
    struct Use {
        std::int64_t count = 0;
        double firstDay = HUGE_VAL;
    };
    struct Code {
        std::int64_t count = 0;
        std::map<QString, Use> displays;
    };

    QString displayOf(const QJsonValue& coding) const;
    QList<QJsonValue> rankedCodings(const QJsonValue& value) const;

    bool _byFirstUse;
    /// By code, and then by system.
    QHash<QString, QHash<QString, Code>> _codes;
};

} // namespace gv
