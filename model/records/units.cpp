#include "model/records/units.h"

#include <QHash>
#include <QRegularExpression>

namespace gv {
namespace {

/// "mg/dl" for "milligram per deciliter" and for "mg/dL", and "lb" for "[lb_av]" and "pound (US)".
QString shortUnit(const QString& spelling) {
    static const QRegularExpression ornament(
        R"(\s*\((us|international|avoirdupois)\)|_(av|i|us)\b|^(degrees?\s*|deg\s*|°))");
    static const std::vector<std::pair<QRegularExpression, QString>> words = [] {
        std::vector<std::pair<QRegularExpression, QString>> all;
        for (const auto& [word, letters] :
             std::initializer_list<std::pair<const char*, const char*>>{{" per ", "/"},
                                                                        {"kilo", "k"},
                                                                        {"centigrade|celsius|^cel$", "c"},
                                                                        {"deci", "d"},
                                                                        {"centi", "c"},
                                                                        {"milli", "m"},
                                                                        {"micro|[µμ]|mc(?=g)", "u"},
                                                                        {"nano", "n"},
                                                                        {"pico", "p"},
                                                                        {"gram(me)?s?", "g"},
                                                                        {"lit(er|re)s?", "l"},
                                                                        {"moles?", "mol"},
                                                                        {"met(er|re)s?", "m"},
                                                                        {"pounds?|lbs", "lb"},
                                                                        {"ounces?", "oz"},
                                                                        {"inch(es)?", "in"},
                                                                        {"foot|feet", "ft"},
                                                                        {"fahrenheit", "f"},
                                                                        {"^kgs$", "kg"},
                                                                        {"mercury column", "hg"},
                                                                        {"percent", "%"},
                                                                        {" ", ""}})
            all.emplace_back(QRegularExpression(QString::fromUtf8(word)), letters);
        return all;
    }();
    QString text = spelling.toLower().remove('[').remove(']').remove(ornament);
    for (const auto& [word, letters] : words)
        text.replace(word, letters);
    return text;
}

} // namespace

Unit::Unit(const QString& spelling) : name(spelling) {
    struct Imperial {
        const char* metric;
        double zero;
        double factor;
    };
    static const QHash<QString, Imperial> imperial{
        {"lb", {"kg", 0, 0.45359237}}, {"oz", {"kg", 0, 0.028349523125}}, {"in", {"cm", 0, 2.54}},
        {"ft", {"cm", 0, 30.48}},      {"f", {"Cel", 32, 1 / 1.8}},       {"c", {"Cel", 0, 1}}};
    static const QHash<QString, double> prefixes{{"", 1},     {"k", 1e3},  {"d", 1e-1}, {"c", 1e-2},
                                                 {"m", 1e-3}, {"u", 1e-6}, {"n", 1e-9}, {"p", 1e-12}};
    static const QRegularExpression prefixed("^([kdcmunp]?)(g|mol|m|l)(?:/([dmu]?)(l))?$");
    dimension = shortUnit(spelling);
    if (const auto found = imperial.find(dimension); found != imperial.end()) {
        std::tie(name, _zero, _factor) = std::tie(found->metric, found->zero, found->factor);
        dimension = shortUnit(name);
    }
    if (const QRegularExpressionMatch match = prefixed.match(dimension); match.hasMatch()) {
        size = prefixes[match.captured(1)] / prefixes[match.captured(3)];
        dimension = match.captured(2) + '/' + match.captured(4);
    }
}

} // namespace gv
